package io.pricemill.monitor.console;

import org.jspecify.annotations.Nullable;

/** The links to the pages before and after this one, where there are any. */
record Paging(String path, int offset, int rows, int total) {

    @Nullable
    String previous() {
        return offset == 0 ? null : link(Math.max(0, offset - rows));
    }

    @Nullable
    String next() {
        return offset >= total - rows ? null : link(offset + rows);
    }

    private String link(int start) {
        return path + "?offset=" + start;
    }
}
