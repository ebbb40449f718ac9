package io.pricemill.acceptance.benchmark;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestTables;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Repeats {@code run --once} on shops that never change, and prints what each part of the data folder gains. */
class DiskGrowthBenchmark {
    private static final int ROUNDS = Integer.getInteger("rounds", 15);
    private static final int ROUNDS_TO_SETTLE = 3;
    private static final int SHOPS = 19;
    private static final int LARGE = 5000;
    private static final int SMALL = 50;

    /** A file belongs to the first that matches its path. */
    private enum Part {
        TABLES("postgres/data/base/.*"),
        WRITE_AHEAD_LOG("postgres/data/pg_wal/.*"),
        KAFKA_EVENTS("kafka/.*\\.events\\..*"),
        KAFKA_THAT_EXPIRES("kafka/.*\\.(pages|images|heartbeats)-.*"),
        KAFKA_BOOKKEEPING("kafka/.*"),
        SITE("site\\.builds/.*"),
        LOG("pricemill\\.log.*"),
        THE_REST(".*");

        private final String paths;

        Part(String paths) {
            this.paths = paths;
        }

        static Part of(Path file) {
            return Stream.of(values())
                    .filter(part -> file.toString().matches(part.paths))
                    .findFirst()
                    .orElseThrow();
        }
    }

    @Test
    void measure(@TempDir Path folder) throws Exception {
        Map<String, SimulatedShop> shops = new LinkedHashMap<>();
        shops.put("large", SimulatedShop.shopify(Items.numbered(LARGE)));
        shops.put("small", SimulatedShop.shopify(Items.numbered(SMALL)));
        shops.put("pages", SimulatedShop.sitemap(Items.numbered(SMALL)));
        while (shops.size() < SHOPS) {
            shops.put("woo" + shops.size(), SimulatedShop.wooCommerce(Items.numbered(SMALL)));
        }
        try (var discord = new FakeDiscord()) {
            var operator = new Operator(folder);
            operator.configure(
                    discord,
                    "",
                    shops.entrySet().stream()
                            .map(shop -> Operator.shop(shop.getKey(), shop.getValue()))
                            .toArray(String[]::new));
            Path data = folder.resolve("data");
            crawl(operator, ROUNDS_TO_SETTLE);
            Map<Part, Long> before = sizesIn(data);
            crawl(operator, ROUNDS);
            print(before, sizesIn(data));
            printEventsOfTheLastRun(data);
            assertThat(operator.exports("history").rows()).hasSize(LARGE + (SHOPS - 1) * SMALL);
        } finally {
            shops.values().forEach(SimulatedShop::close);
        }
    }

    private static void crawl(Operator operator, int rounds) throws Exception {
        for (int round = 0; round < rounds; round++) {
            operator.types("run", "--once").exitsWith(0);
        }
    }

    /** A file that two builds share counts once. */
    private static Map<Part, Long> sizesIn(Path data) throws IOException {
        Map<Part, Long> sizes = new EnumMap<>(Part.class);
        Set<Object> counted = new HashSet<>();
        try (Stream<Path> paths = Files.walk(data)) {
            for (Path path : paths.toList()) {
                var file = Files.readAttributes(path, BasicFileAttributes.class, NOFOLLOW_LINKS);
                if (file.isRegularFile() && counted.add(file.fileKey())) {
                    sizes.merge(Part.of(data.relativize(path)), file.size(), Long::sum);
                }
            }
        }
        return sizes;
    }

    private static void print(Map<Part, Long> before, Map<Part, Long> after) {
        System.out.printf("%d unchanged rounds of %d shops, in KiB%n", ROUNDS, SHOPS);
        System.out.printf("%-20s %10s %10s %10s%n", "", "before", "after", "a round");
        for (Part part : Part.values()) {
            double first = before.getOrDefault(part, 0L) / 1024.0;
            double last = after.getOrDefault(part, 0L) / 1024.0;
            System.out.printf(Locale.ROOT, "%-20s %10.0f %10.0f %10.1f%n", part, first, last, (last - first) / ROUNDS);
        }
    }

    private static void printEventsOfTheLastRun(Path data) {
        try (var server = EmbeddedDatabase.start(data.resolve("postgres"))) {
            List<String> lines = TestTables.query(server.address(), """
                    with every_event as (
                        table collector.events union all table validator.events union all table matcher.events
                        union all table publisher.events union all table monitor.events)
                    select format('%s shop: %s events of %s bytes', shop, count(*), sum(octet_length(data::text)))
                    from (select shop, max(run) as run from monitor.runs group by shop) as newest
                    join every_event on data ->> 'run' = run::text
                    where shop in ('large', 'small') group by shop order by shop
                    """);
            lines.forEach(line -> System.out.println("The last run of the " + line));
        }
    }
}
