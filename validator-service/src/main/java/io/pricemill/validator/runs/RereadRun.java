package io.pricemill.validator.runs;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.PageParts;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.Revision;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.PagePart;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.validator.release.ReadPage;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A run's raw records as they are found again, with each page read as soon as it is whole. */
final class RereadRun {
    private final PageReader reader;
    private final Map<Integer, SortedMap<Integer, byte[]>> parts = new HashMap<>();
    private final SortedMap<Integer, ReadPage> pages = new TreeMap<>();
    private @Nullable RunEnd end;

    private RereadRun(PageReader reader) {
        this.reader = reader;
    }

    /** Throws an {@link OperatorException} unless every page is still there. */
    static RereadRun of(Revision revision, KeptPages kept, PageReader reader) {
        var run = new RereadRun(reader);
        kept.scan(revision.shop(), revision.run(), record -> {
            run.take(record);
            return run.isWhole();
        });
        if (!run.isWhole()) {
            throw new OperatorException(run.shortfall());
        }
        return run;
    }

    RunEnd end() {
        return requireNonNull(end);
    }

    List<ReadPage> pages() {
        return List.copyOf(pages.values());
    }

    private void take(RawRecord record) {
        if (record instanceof RunEnd last) {
            end = last;
        } else if (record instanceof PagePart part && !pages.containsKey(part.page())) {
            SortedMap<Integer, byte[]> ofPage = parts.computeIfAbsent(part.page(), page -> new TreeMap<>());
            ofPage.put(part.part(), part.bytes());
            if (ofPage.size() == part.parts()) {
                parts.remove(part.page());
                pages.put(part.page(), reader.read(part.shop(), PageParts.join(List.copyOf(ofPage.values()))));
            }
        }
    }

    private boolean isWhole() {
        return end != null && pages.size() == end.pages();
    }

    private String shortfall() {
        String kept = "Raw pages are kept for " + Topics.PAGES_KEPT.toDays() + " days, and are in no backup";
        if (end != null) {
            return "Kafka has only %d of its %d pages. %s".formatted(pages.size(), end.pages(), kept);
        }
        return pages.isEmpty()
                ? "its pages have expired. " + kept
                : "its pages are incomplete: the last record is missing";
    }
}
