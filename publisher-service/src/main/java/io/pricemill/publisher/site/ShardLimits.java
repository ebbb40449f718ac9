package io.pricemill.publisher.site;

/** Shards start small, for quick loading, and grow as they multiply, so that bytes run out before files do. */
record ShardLimits(int firstBytes, int maxBytes, int maxShards) {
    private static final int MIB = 1024 * 1024;
    private static final int GROWTH_STEPS = 100;

    /** Cloudflare Pages takes 20,000 files of 25 MiB; the rest is room for pages and assets. */
    static final ShardLimits STATIC_HOSTING = new ShardLimits(MIB, 24 * MIB, 19_000);

    /** The size at which the next shard is full. */
    long targetBytes(int shardsWritten) {
        long step = (long) shardsWritten * GROWTH_STEPS / maxShards;
        return Math.min(maxBytes, firstBytes * (1 + step));
    }
}
