package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;
import static io.pricemill.publisher.site.Samples.settings;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Redirect;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SiteRendererTest {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Instant SEEN = Instant.parse("2026-07-25T19:11:02.987Z");
    private static final SiteSettings PLAIN = settings("Prices", null);
    private static final SiteStatus STATUS = new SiteStatus(
            "9f2c41",
            Instant.parse("2026-07-25T19:12:00.5Z"),
            SEEN,
            List.of(new ShopStatus("alder", SEEN, 2000), new ShopStatus("birch", null, 0)));

    @TempDir
    Path site;

    @Test
    void statusHasWholeSecondsAndWritesNulls() throws IOException {
        render(PLAIN);
        assertThat(json("status.json")).isEqualTo(JSON.readTree("""
                {"build": "9f2c41", "published_at": "2026-07-25T19:12:00Z", "data_at": "2026-07-25T19:11:02Z",
                 "shops": [{"id": "alder", "last_success": "2026-07-25T19:11:02Z", "offers": 2000},
                           {"id": "birch", "last_success": null, "offers": 0}]}"""));
    }

    @Test
    void theDataFormatIsPinned() throws IOException {
        var alder = at("alder", "12.5").was("2E+1").holding(50).inFamily("p0").seen(SEEN);
        var birch = at("birch", "9")
                .in(null)
                .being(Availability.OUT_OF_STOCK)
                .linking("javascript:go()")
                .seen(SEEN);
        render(PLAIN, product("p1", "Acme", "Fig 무화과 🌿", alder, birch));

        String shard = json("data/v1/manifest.json").at("/shards/0").asString();
        assertThat(shard).matches("products/[0-9a-f]{20}\\.json");
        assertThat(json("data/v1/manifest.json")).isEqualTo(JSON.readTree("""
                {"build": "9f2c41", "data_at": "2026-07-25T19:11:02Z", "products": 1, "shards": ["SHARD"], "redirects": []}
                """.replace("SHARD", shard)));
        assertThat(json("data/v1/" + shard)).isEqualTo(JSON.readTree("""
                {"products": [{"id": "p1", "title": "Fig 무화과 🌿", "brand": "Acme", "size": "50 ml", "family": "p0", "offers": [
                  {"shop": "alder", "id": "alder-p1", "title": "Fig 무화과 🌿", "price": "12.50", "list_price": "20.00",
                   "currency": "USD", "availability": "in_stock", "url": "https://alder.example/item",
                   "image": "https://alder.example/item.jpg", "seen_at": "2026-07-25T19:11:02Z",
                   "size": "50 ml", "unit_price": "25.00", "unit": "100 ml"},
                  {"shop": "birch", "id": "birch-p1", "title": "Fig 무화과 🌿", "price": "9.00", "list_price": null,
                   "currency": null, "availability": "out_of_stock", "url": null,
                   "image": null, "seen_at": "2026-07-25T19:11:02Z",
                   "size": null, "unit_price": "18.00", "unit": "100 ml"}]}]}"""));
    }

    @Test
    void redirectsFillAsManyFilesAsTheyNeed() throws IOException {
        Stream<Redirect> redirects = LongStream.rangeClosed(2, 200_002).mapToObj(id -> new Redirect(id, 1));
        SiteRenderer.render(site, PLAIN, STATUS, Collections.emptyIterator(), redirects.iterator());

        assertThat(json("data/v1/manifest.json").get("redirects").toString())
                .isEqualTo("[\"redirects/0.json\",\"redirects/1.json\"]");
        assertThat(json("data/v1/redirects/0.json")).hasSize(200_000);
        assertThat(json("data/v1/redirects/1.json").toString()).isEqualTo("{\"200002\":\"1\"}");
    }

    @Test
    void anEmptyCatalogueGivesAWholeSiteThatSaysSo() throws IOException {
        render(PLAIN);
        assertThat(site.resolve("index.html")).content(UTF_8).contains("No products yet.");
        assertThat(site.resolve("404.html")).content(UTF_8).contains("href=\"/\"");
        assertThat(site.resolve("sitemap.xml")).content(UTF_8).doesNotContain("<loc>");
        assertThat(site.resolve("_headers")).content(UTF_8).startsWith("/*\n").contains("default-src 'none'");
        assertThat(json("data/v1/manifest.json").get("shards")).isEmpty();
    }

    @Test
    void theTitleAndAddressStayText() throws Exception {
        var url = URI.create("https://prices.example/a&b/");
        render(settings("<b>Scents</b> {{policy}}", url));

        assertThat(site.resolve("index.html")).content(UTF_8).contains("&lt;b&gt;Scents&lt;/b&gt; {{policy}}");
        assertThat(site.resolve("404.html"))
                .content(UTF_8)
                .contains("href=\"/a&amp;b/\"")
                .doesNotContain("<b>");
        var sitemap = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(site.resolve("sitemap.xml").toFile());
        assertThat(sitemap.getElementsByTagName("loc").item(0).getTextContent()).isEqualTo(url.toString());
    }

    @Test
    void shardsAreWrittenWhileProductsStillArrive() throws IOException {
        int count = 10_000;
        Stream<Product> products = IntStream.range(0, count).mapToObj(number -> {
            if (number == count - 1) {
                assertThat(site.resolve("data/v1/products")).isNotEmptyDirectory();
            }
            return product("p" + number, null, "Soap " + number, at("alder", "3"));
        });
        SiteRenderer.render(site, PLAIN, STATUS, products.iterator(), Collections.emptyIterator());
        assertThat(json("data/v1/manifest.json").get("products").asInt()).isEqualTo(count);
    }

    @Test
    void filesAreAsReadableAsAnyOther() throws IOException {
        render(PLAIN, product("p1", null, "Soap", at("alder", "3")));
        var usual = Files.getPosixFilePermissions(Files.createFile(site.resolve("usual")));
        try (Stream<Path> paths = Files.walk(site)) {
            assertThat(paths.filter(Files::isRegularFile))
                    .allSatisfy(file ->
                            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(usual));
        }
    }

    private void render(SiteSettings settings, Product... products) throws IOException {
        SiteRenderer.render(site, settings, STATUS, List.of(products).iterator(), Collections.emptyIterator());
    }

    private JsonNode json(String path) {
        return JSON.readTree(site.resolve(path));
    }
}
