package io.pricemill.validator.runs;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.work.HeapRoom;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.RawRecord.PagePart;
import io.pricemill.platforms.PastLimit;
import io.pricemill.platforms.reading.Gzip;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.RunLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;

/** Reads some of one run's pages into its buffer, within the limits on memory. */
final class RunIntake {
    private final RunBuffer buffer;
    private final PageReader reader;
    private final String shop;
    private final long run;
    private final List<RunBuffer.PackedPage> pages = new ArrayList<>();
    private RunLoad load;

    RunIntake(RunBuffer buffer, PageReader reader, String shop, long run) {
        this.buffer = buffer;
        this.reader = reader;
        this.shop = shop;
        this.run = run;
        this.load = buffer.load(shop, run);
    }

    void take(PagePart part) {
        if (load.refusal() != null) {
            return;
        }
        try (var room = new HeapRoom.Claim()) {
            OptionalLong size = part.parts() == 1 ? Binary.unpackedSize(part.bytes()) : OptionalLong.empty();
            room.renewUninterruptibly(
                    size.isPresent() ? HeapRoom.toParse(size.getAsLong()) : HeapRoom.toParseAnything());
            buffer.assemble(part).ifPresent(page -> {
                if (size.isPresent()
                        && page.document() != null
                        && Gzip.isGzip(page.document().body())) {
                    room.renewUninterruptibly(HeapRoom.toParseAnything());
                }
                take(part.page(), page);
            });
        }
    }

    /** Stores what was taken, and gives the load of the whole run so far. */
    RunLoad finish() {
        buffer.store(shop, run, pages);
        buffer.store(shop, run, load);
        return load;
    }

    private void take(int number, Page page) {
        try {
            add(number, reader.read(shop, page));
        } catch (PastLimit refused) {
            refuse(number, page, refused.problem());
        } catch (StackOverflowError | OutOfMemoryError unforeseen) {
            // Parked, it would hold its shop back and be tried again every minute, at the cost of all others.
            refuse(number, page, "reading it passed the limit of Java's stack or heap");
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
            pages.add(RunBuffer.PackedPage.of(number, page));
        }
    }
}
