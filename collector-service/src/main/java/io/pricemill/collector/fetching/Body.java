package io.pricemill.collector.fetching;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Collects an answer of unknown length in blocks, because a doubling buffer would need three times its size. */
final class Body {
    private static final int BLOCK_BYTES = 64 * 1024;

    private final List<ByteBuffer> blocks = new ArrayList<>();
    private ByteBuffer last = ByteBuffer.allocate(0);
    private int size;

    void append(byte[] bytes, int count) {
        if (last.remaining() < count) {
            last = ByteBuffer.allocate(Math.max(BLOCK_BYTES, count));
            blocks.add(last);
        }
        last.put(bytes, 0, count);
        size += count;
    }

    int size() {
        return size;
    }

    byte[] toByteArray() {
        ByteBuffer whole = ByteBuffer.allocate(size);
        blocks.forEach(block -> whole.put(block.slice(0, block.position())));
        return whole.array();
    }
}
