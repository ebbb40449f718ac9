package io.pricemill.acceptance.faults.injecting;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.partitioningBy;

import io.pricemill.acceptance.faults.checking.Evidence.Relayed;
import io.pricemill.acceptance.faults.injecting.Wire.Sent;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.model.Service;
import io.pricemill.model.pages.RawRecord;
import io.pricemill.model.pages.RawRecord.RunEnd;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.util.DigestUtils;
import tools.jackson.databind.json.JsonMapper;

/** Sends records again, late or damaged. */
final class RecordFaults {
    private static final List<String> EVENT_TOPICS =
            Stream.of(Service.values()).map(Topics::eventsOf).toList();
    private static final List<String> TOPICS =
            Stream.concat(Stream.of(Topics.PAGES), EVENT_TOPICS.stream()).toList();
    private static final int MOST_DUPLICATES = 60;
    private static final int LATE_FROM_LAST = 500;
    private static final int LATE_EVENTS = 40;
    private static final int LATE_RUNS = 6;
    private static final Duration TIME_TO_PARK = Duration.ofSeconds(10);

    private final Wire wire;
    private final JdbcClient jdbc;
    private final List<String> poisons = new CopyOnWriteArrayList<>();

    RecordFaults(Wire wire, JdbcClient jdbc) {
        this.wire = wire;
        this.jdbc = jdbc;
    }

    List<String> poisons() {
        return List.copyOf(poisons);
    }

    /** All that the topics of events hold, but for poison. */
    List<Relayed> events() {
        return wire.newest(EVENT_TOPICS, Integer.MAX_VALUE).stream()
                .filter(record -> !poisons.contains(digest(record)))
                .map(record -> JsonMapper.shared().readValue(record.value(), Relayed.class))
                .toList();
    }

    /** The end of every topic once more, as after a lost acknowledgement or a lost commit of offsets. */
    boolean duplicate(Random random) throws InterruptedException {
        int count = random.nextInt(MOST_DUPLICATES / 3, MOST_DUPLICATES);
        return send(() -> wire.newest(TOPICS, count));
    }

    /** Old events in any order, and whole old runs. */
    boolean sendLate(Random random) throws InterruptedException {
        return send(() -> {
            Map<Boolean, List<Sent>> arePages = wire.newest(TOPICS, LATE_FROM_LAST).stream()
                    .collect(partitioningBy(record -> record.topic().equals(Topics.PAGES)));
            Collection<List<Sent>> runs = arePages.get(true).stream()
                    .filter(record -> !poisons.contains(digest(record)))
                    .collect(groupingBy(record ->
                            Binary.read(record.value(), RawRecord.class).run()))
                    .values();
            return Stream.concat(
                            some(arePages.get(false), LATE_EVENTS, random),
                            some(runs, LATE_RUNS, random).flatMap(List::stream))
                    .toList();
        });
    }

    /** All that a crawl has sent so far, and the last record that would complete it. */
    List<Sent> completed(String shop, long run, Instant at) {
        List<Sent> records = new ArrayList<>(wire.newest(List.of(Topics.PAGES), LATE_FROM_LAST));
        records.removeIf(record -> poisons.contains(digest(record))
                || Binary.read(record.value(), RawRecord.class).run() != run);
        int pages = (int) records.stream().map(RecordFaults::digest).distinct().count();
        records.add(new Sent(Topics.PAGES, shop, Binary.write(new RunEnd(shop, run, pages, null, at))));
        return records;
    }

    /** Returns once a service has parked it. */
    boolean poison(Random random, String shop) throws InterruptedException {
        String mark = UUID.randomUUID().toString();
        List<String> payloads = List.of("\0\u00ff" + mark, "{\"id\":\"" + mark + "\"}", "{\"type\":\"" + mark);
        byte[] payload = payloads.get(random.nextInt(payloads.size())).getBytes(ISO_8859_1);
        var record = new Sent(TOPICS.get(random.nextInt(TOPICS.size())), shop, payload);
        poisons.add(digest(record));
        // It is sent again if nobody parks it, since it may have gone with Kafka's disk.
        return Waits.within(Waits.PATIENCE, () -> {
            wire.send(List.of(record));
            return Waits.within(TIME_TO_PARK, () -> isParked(record));
        });
    }

    private boolean isParked(Sent poison) {
        return Stream.of(Service.values())
                .anyMatch(
                        service -> jdbc.sql("select count(*) > 0 from " + service.code() + ".parked where payload = ?")
                                .param(poison.value())
                                .query(Boolean.class)
                                .single());
    }

    /** Tries until there is something to send, and a broker that takes it. */
    boolean send(Callable<List<Sent>> choice) throws InterruptedException {
        return Waits.within(Waits.PATIENCE, () -> {
            List<Sent> records = choice.call();
            wire.send(records);
            return !records.isEmpty();
        });
    }

    private static <T> Stream<T> some(Collection<T> all, int count, Random random) {
        List<T> shuffled = new ArrayList<>(all);
        Collections.shuffle(shuffled, random);
        return shuffled.stream().limit(count);
    }

    private static String digest(Sent record) {
        return DigestUtils.md5DigestAsHex(record.value());
    }
}
