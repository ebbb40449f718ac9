package io.pricemill.validator.runs;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.work.HeapRoom;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.RawRecord.PagePart;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.RunLoad;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;

/** Reads one run's pages within the limits on memory, and reads no more once the run is refused. */
final class BoundedReader {
    private final PageReader reader;
    private final Function<PagePart, Optional<Page>> assembler;
    private final ObjIntConsumer<ReadPage> onPage;
    private RunLoad load;

    /**
     * Goes on from the {@code load} of the pages before.
     *
     * @param assembler gives the whole page once a part completes it
     * @param onPage takes each reading, with its page's number
     */
    BoundedReader(
            PageReader reader,
            RunLoad load,
            Function<PagePart, Optional<Page>> assembler,
            ObjIntConsumer<ReadPage> onPage) {
        this.reader = reader;
        this.load = load;
        this.assembler = assembler;
        this.onPage = onPage;
    }

    void take(PagePart part) {
        if (load.refusal() != null) {
            return;
        }
        try (var room = new HeapRoom.Claim()) {
            OptionalLong size = part.parts() == 1 ? Binary.unpackedSize(part.bytes()) : OptionalLong.empty();
            room.renewUninterruptibly(
                    size.isPresent() ? HeapRoom.toParse(size.getAsLong()) : HeapRoom.toParseAnything());
            assembler.apply(part).ifPresent(page -> {
                if (size.isPresent() && isGzip(page)) {
                    room.renewUninterruptibly(HeapRoom.toParseAnything());
                }
                read(part, page);
            });
        }
    }

    /** Of the whole run so far. */
    RunLoad load() {
        return load;
    }

    private static boolean isGzip(Page page) {
        return page.document() != null && Gzip.isGzip(page.document().body());
    }

    private void read(PagePart part, Page page) {
        try {
            add(part.page(), reader.read(part.shop(), page));
        } catch (PastLimit refused) {
            refuse(part.page(), page, refused.problem());
        } catch (StackOverflowError | OutOfMemoryError unforeseen) {
            // Parked, it would hold its shop back and be tried again every minute, at the cost of all others.
            refuse(part.page(), page, "reading it passed the limit of Java's stack or heap");
        }
    }

    private void refuse(int number, Page page, String problem) {
        if (page.kind() == Page.Kind.LIST) {
            load = load.withoutListPage(number, problem);
        } else {
            add(number, ReadPage.refused(page, problem));
        }
    }

    private void add(int number, ReadPage page) {
        load = load.with(number, page);
        if (load.refusal() == null) {
            onPage.accept(page, number);
        }
    }
}
