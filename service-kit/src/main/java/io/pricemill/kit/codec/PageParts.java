package io.pricemill.kit.codec;

import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.RawRecord.PagePart;
import java.io.ByteArrayInputStream;
import java.io.SequenceInputStream;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Cuts a page into parts that fit a broker's default record limit, and joins them again. */
public final class PageParts {
    private static final int PART_BYTES = 900_000;

    private PageParts() {}

    public static List<PagePart> split(String shop, long run, int number, Page page) {
        byte[] packed = Binary.pack(page, page.size());
        int parts = count(packed);
        return IntStream.range(0, parts)
                .mapToObj(part -> new PagePart(shop, run, number, part, parts, slice(packed, part)))
                .toList();
    }

    /** Joins the bytes of all of a page's parts, given in order. */
    public static Page join(List<byte[]> parts) {
        return join(parts, Page.class);
    }

    static <T> T join(List<byte[]> parts, Class<T> type) {
        var streams = parts.stream().map(ByteArrayInputStream::new).toList();
        return Binary.unpack(new SequenceInputStream(Collections.enumeration(streams)), type);
    }

    static int count(byte[] packed) {
        return (packed.length + PART_BYTES - 1) / PART_BYTES;
    }

    static byte[] slice(byte[] packed, int part) {
        if (packed.length <= PART_BYTES) {
            return packed;
        }
        return Arrays.copyOfRange(packed, part * PART_BYTES, Math.min(packed.length, (part + 1) * PART_BYTES));
    }
}
