package io.pricemill.publisher.site.bulk;

/** Shards grow as they multiply, so that bytes run out before files do. */
record ShardLimits(int firstBytes, int maxBytes, int maxShards) {
    private static final int MIB = 1024 * 1024;
    private static final int GROWTH_STEPS = 100;

    /** Every run changes the times in all shards, so they are few and large. Cloudflare Pages takes 25 MiB. */
    static final ShardLimits STATIC_HOSTING = new ShardLimits(16 * MIB, 24 * MIB, 1_000);

    /** The size at which the next shard is full. */
    long targetBytes(int shardsWritten) {
        long step = (long) shardsWritten * GROWTH_STEPS / maxShards;
        return Math.min(maxBytes, firstBytes * (1 + step));
    }
}
