package io.pricemill.validator.runs;

import static java.util.stream.Collectors.groupingBy;

import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.consuming.TopicHandler;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.work.HeapRoom;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.PagePart;
import io.pricemill.model.pages.RawRecord.RunEnd;
import io.pricemill.validator.release.RunLoad;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.springframework.stereotype.Component;

/** Reads raw pages as they arrive, and has each run judged at its last record. */
@Component
class PageIntake implements TopicHandler {
    private final RunBuffer buffer;
    private final Verdicts verdicts;
    private final LiveSettings settings;

    PageIntake(RunBuffer buffer, Verdicts verdicts, LiveSettings settings) {
        this.buffer = buffer;
        this.verdicts = verdicts;
        this.settings = settings;
    }

    @Override
    public String topic() {
        return Topics.PAGES;
    }

    @Override
    public void handle(List<byte[]> records) {
        Map<Long, List<RawRecord>> byRun = records.stream()
                .map(bytes -> Binary.read(bytes, RawRecord.class))
                .collect(groupingBy(RawRecord::run, TreeMap::new, Collectors.toList()));
        byRun.forEach((run, ofRun) -> take(ofRun.get(0).shop(), run, ofRun));
    }

    private void take(String shop, long run, List<RawRecord> records) {
        if (!buffer.admit(shop, run)) {
            return;
        }
        List<RunBuffer.PackedPage> pages = new ArrayList<>();
        Readings readings = buffer.readings(shop);
        var intake = new BoundedReader(
                new PageReader(settings, readings::read),
                buffer.load(shop, run),
                buffer::assemble,
                (page, number) -> pages.add(RunBuffer.PackedPage.of(number, page)));
        RunEnd end = null;
        // Without its recipe and currency a shop would be misread. The pages left out make its run fail.
        boolean configured = settings.shop(shop).isPresent();
        for (RawRecord record : records) {
            if (record instanceof RunEnd last) {
                end = last;
            } else if (configured) {
                intake.take((PagePart) record);
            }
        }
        readings.save();
        buffer.store(shop, run, pages);
        buffer.store(shop, run, intake.load());
        if (end != null) {
            close(end, intake.load());
        }
    }

    private void close(RunEnd end, RunLoad load) {
        if (load.refusal() != null) {
            verdicts.refuse(end, load.refusal());
            return;
        }
        try (var room = new HeapRoom.Claim()) {
            room.renewUninterruptibly(load.bytes());
            verdicts.judge(end);
        }
    }
}
