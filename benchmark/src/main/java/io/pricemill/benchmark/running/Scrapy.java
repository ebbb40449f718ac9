package io.pricemill.benchmark.running;

import io.pricemill.benchmark.checking.Found;
import io.pricemill.benchmark.checking.OfferKey;
import io.pricemill.benchmark.checking.Truth;
import io.pricemill.benchmark.measuring.Cost;
import io.pricemill.simulator.workload.ServedShop;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** The peer: {@code benchmark/spider.py}. */
public final class Scrapy {
    private Scrapy() {}

    /** Times one crawl of the shops as in round 0, and checks its file. */
    public static Cost crawl(Workload workload, Path folder) throws IOException, InterruptedException {
        workload.show(0);
        Files.write(
                folder.resolve("shops.csv"),
                workload.shops().stream().map(Scrapy::row).toList());
        String spider = Program.ROOT.resolve("benchmark/spider.py").toString();
        List<String> command =
                List.of(System.getProperty("scrapy"), "runspider", spider, "-a", "shops=shops.csv", "-O", "offers.csv");
        Map<String, String> environment = Map.of("PYTHONDONTWRITEBYTECODE", "1");
        Cost cost = new Program(folder, "scrapy", environment, command).measure(folder);

        var truth = new Truth();
        workload.shops().forEach(served -> truth.crawled(served.shop(), 0));
        truth.check("Scrapy's file", offersIn(folder.resolve("offers.csv")));
        System.out.println("  Scrapy: " + cost);
        return cost;
    }

    private static String row(ServedShop served) {
        return served.shop().id() + "," + served.shop().platform() + "," + served.url();
    }

    private static List<Found> offersIn(Path file) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        try (var rows = CSVParser.parse(file, StandardCharsets.UTF_8, format)) {
            return rows.stream()
                    .map(row ->
                            new Found(new OfferKey(row.get("shop"), row.get("id")), new BigDecimal(row.get("price"))))
                    .toList();
        }
    }
}
