package io.pricemill.benchmark.running;

import io.pricemill.benchmark.checking.Found;
import io.pricemill.benchmark.checking.OfferKey;
import io.pricemill.benchmark.checking.Truth;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The published site, read from its folder. */
public record Site(Path folder) {

    /** The shops for which {@code status.json} shows a run that ended in this second or later. */
    public List<String> shopsFreshSince(Instant start) {
        Instant second = start.truncatedTo(ChronoUnit.SECONDS);
        return status().path("shops")
                .valueStream()
                .filter(shop -> shop.path("last_success").isString())
                .filter(shop ->
                        !Instant.parse(shop.path("last_success").asString()).isBefore(second))
                .map(shop -> shop.path("id").asString())
                .toList();
    }

    String build() {
        return status().path("build").asString();
    }

    /** Checks the product pages. A build may reuse a history, so each must end at its offer's price too. */
    void check(Truth truth) throws IOException {
        truth.check("the site", inProducts("offers", offer -> found(offer, offer)));
        truth.check("the site's history", inProducts("history", history -> found(history, lastPoint(history))));
    }

    private List<Found> inProducts(String list, Function<JsonNode, Found> reader) throws IOException {
        try (Stream<Path> files = Files.list(folder.resolve("data/v2/products"))) {
            return files.toList().parallelStream()
                    .flatMap(file ->
                            JsonMapper.shared().readTree(file).path("products").valueStream())
                    .flatMap(product -> product.path(list).valueStream())
                    .map(reader)
                    .toList();
        }
    }

    long files() throws IOException {
        try (Stream<Path> paths = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            return paths.filter(Files::isRegularFile).count();
        }
    }

    private JsonNode status() {
        Path file = folder.resolve("status.json");
        return Files.exists(file)
                ? JsonMapper.shared().readTree(file)
                : JsonMapper.shared().missingNode();
    }

    private static JsonNode lastPoint(JsonNode history) {
        JsonNode points = history.path("points");
        return points.required(points.size() - 1);
    }

    private static Found found(JsonNode offer, JsonNode priced) {
        var key = new OfferKey(offer.path("shop").asString(), offer.path("id").asString());
        return new Found(key, new BigDecimal(priced.path("price").asString()));
    }
}
