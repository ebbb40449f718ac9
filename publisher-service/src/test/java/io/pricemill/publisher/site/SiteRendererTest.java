package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.NOW;
import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.daysAgo;
import static io.pricemill.publisher.site.Samples.product;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.catalogue.ProductOutline;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.SitePlan;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.NodeList;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class SiteRendererTest {
    private static final JsonMapper JSON = JsonMapper.shared();
    private static final Instant SEEN = Instant.parse("2026-07-25T19:11:02.987Z");

    @TempDir
    Path site;

    @Test
    void statusHasWholeSecondsAndWritesNulls() throws IOException {
        new SampleSite(product(1, null, "Soap", at("alder", "3")))
                .shopRead("alder", SEEN)
                .shopRead("birch", null)
                .renderTo(site);

        assertThat(json("status.json")).isEqualTo(expected("""
                {"build": "b1", "published_at": "NOW", "data_at": "2026-07-25T19:11:02Z",
                 "shops": [{"id": "alder", "last_success": "2026-07-25T19:11:02Z", "offers": 1},
                           {"id": "birch", "last_success": null, "offers": 0}]}"""));
    }

    @Test
    void theBulkFormatIsPinned() throws IOException {
        var alder =
                at("alder", "12.5").was("2E+1").holding(50).inFamily("0").pictured("https://alder.example/item.jpg");
        var birch = at("birch", "9").in(null).being(Availability.OUT_OF_STOCK).linking("javascript:go()");
        new SampleSite(product(1, "Acme", "Fig 무화과 🌿", alder, birch)).renderTo(site);

        String shard = json("data/v1/manifest.json").at("/shards/0").asString();
        assertThat(shard).matches("products/[0-9a-f]+\\.json");
        assertThat(json("data/v1/manifest.json")).isEqualTo(expected("""
                {"build": "b1", "data_at": "NOW", "products": 1, "shards": ["SHARD"], "redirects": []}
                """.replace("SHARD", shard)));
        assertThat(json("data/v1/" + shard)).isEqualTo(expected("""
                {"products": [{"id": "1", "title": "Fig 무화과 🌿", "brand": "Acme", "size": "50 ml", "family": "0", "offers": [
                  {"shop": "alder", "id": "alder-1", "title": "Fig 무화과 🌿", "price": "12.50", "list_price": "20.00",
                   "currency": "USD", "availability": "in_stock", "url": "https://alder.example/item",
                   "image": "https://alder.example/item.jpg", "seen_at": "NOW",
                   "size": "50 ml", "unit_price": "25.00", "unit": "100 ml"},
                  {"shop": "birch", "id": "birch-1", "title": "Fig 무화과 🌿", "price": "9.00", "list_price": null,
                   "currency": null, "availability": "out_of_stock", "url": null,
                   "image": null, "seen_at": "NOW",
                   "size": null, "unit_price": "18.00", "unit": "100 ml"}]}]}"""));
    }

    @Test
    void withoutBulkDataOnlyItsRedirectsAreLeft() throws IOException {
        Scents.site().withoutBulkData().renderTo(site);

        assertThat(site.resolve("data/v1").toFile().list()).containsExactly("redirects");
    }

    @Test
    void theFormatThatPagesReadIsPinned() throws IOException {
        var sale = at("alder", "8").in("EUR").holding(50).since(0).earlier(90, "10");
        new SampleSite(product(17, "Acme", "Fig", sale))
                .withEuroAt("1.1")
                .redirecting(List.of(new Redirect(4, 17)))
                .renderTo(site);

        assertThat(json("data/v2/manifest.json").asObject().<JsonNode>without("search"))
                .isEqualTo(expected("""
                {"build": "b1", "published_at": "NOW", "data_at": "NOW", "products": 1, "last_id": 17,
                 "card_span": 16, "product_span": 16, "currency": "USD",
                 "rates": {"EUR": {"worth": "1.1", "date": "2026-07-24", "source": "ecb"}},
                 "shops": [{"id": "alder", "url": "https://alder.example/", "last_success": "NOW", "offers": 1}],
                 "redirects": [{"first": 4, "file": "../v1/redirects/0.json"}]}"""));
        assertThat(json("data/v2/cards/1.json")).isEqualTo(expected("""
                {"products": [{"id": "17", "title": "Fig", "brand": "Acme", "size": "50 ml", "image": null, "offers": [
                  {"shop": "alder", "price": "8.00", "currency": "EUR", "availability": "in_stock", "seen_at": null}]}]}"""));
        assertThat(json("data/v2/products/1.json")).isEqualTo(expected("""
                {"products": [{"id": "17", "title": "Fig", "brand": "Acme", "size": "50 ml", "image": null,
                  "page": "p/17/", "other_sizes": [],
                  "offers": [{"shop": "alder", "id": "alder-17", "title": "Fig", "price": "8.00", "list_price": null,
                    "currency": "EUR", "availability": "in_stock", "url": "https://alder.example/item", "seen_at": null,
                    "unit_price": "16.00", "unit": "100 ml"}],
                  "history": [{"shop": "alder", "id": "alder-17",
                    "points": [{"at": "THEN", "price": "10.00", "currency": "EUR", "availability": "in_stock"},
                               {"at": "NOW", "price": "8.00", "currency": "EUR", "availability": "in_stock"}],
                    "lowest": {"at": "NOW", "price": "8.00", "currency": "EUR", "availability": "in_stock"},
                    "drop": {"kind": "real", "at": "NOW", "previous": "10.00", "reference": "10.00", "percent": 20.0}}]}]}"""));
        assertThat(json("data/v2/deals.json").at("/lists/0")).isEqualTo(expected("""
                {"kind": "drop", "total": 1, "deals": [{"kind": "drop", "at": "NOW", "product": "17", "title": "Fig",
                  "brand": "Acme", "image": null, "shop": "alder", "price": "8.00", "currency": "EUR",
                  "drop": {"kind": "real", "at": "NOW", "previous": "10.00", "reference": "10.00", "percent": 20.0},
                  "record_low": true, "cheapest": true}]}"""));
    }

    @Test
    void aLaterRunRewritesOnlyWhatHoldsItsTimeOrAChangedPrice(@TempDir Path next) throws IOException {
        Instant before = daysAgo(1);
        new SampleSite(soaps(before, "3")).allShopsRead(before).renderTo(site);
        new SampleSite(soaps(NOW, "4")).build("b2").renderTo(next);

        assertThat(BuildDifference.newFiles(site, next))
                .map(path -> path.replaceAll("[0-9a-f]{12}", "HASH"))
                .containsExactlyInAnyOrder(
                        "status.json",
                        "deals.atom",
                        "p/100/index.html",
                        "data/v1/manifest.json",
                        "data/v1/products/HASH.json",
                        "data/v2/manifest.json",
                        "data/v2/cards/6.json",
                        "data/v2/products/6.json",
                        "data/v2/search/HASH.json");
    }

    @Test
    void howeverManyProductsThereAreTheirFilesStayWithinTheLimit() {
        var plan = new SitePlan(LongStream.rangeClosed(1, 1_400_000)
                .mapToObj(number -> new ProductOutline(3 * number, number % 1_000 == 0 ? 2 : 1, null, 0)));

        assertThat(plan.lastId() / plan.spanFor(9_000)).isBetween(4_500L, 9_000L);
        assertThat(LongStream.rangeClosed(1, plan.lastId())
                        .filter(id -> plan.pageOf(id).isPresent()))
                .hasSize(2_000)
                .contains(plan.lastId());
    }

    @Test
    void redirectsFillAsManyFilesAsTheyNeed() throws IOException {
        new SampleSite()
                .redirecting(LongStream.rangeClosed(2, 10_002)
                        .mapToObj(id -> new Redirect(id, 1))
                        .toList())
                .renderTo(site);

        assertThat(json("data/v1/manifest.json").get("redirects").toString())
                .isEqualTo("[\"redirects/0.json\",\"redirects/1.json\"]");
        assertThat(json("data/v1/redirects/0.json")).hasSize(10_000);
        assertThat(json("data/v1/redirects/1.json").toString()).isEqualTo("{\"10002\":\"1\"}");
    }

    @Test
    void anEmptyCatalogueGivesAWholeSiteThatSaysSo() throws Exception {
        new SampleSite().renderTo(site);

        assertThat(site.resolve("index.html")).content(UTF_8).contains("No products yet.");
        assertThat(site.resolve("404.html")).content(UTF_8).contains("href=\"/\"");
        assertThat(site.resolve("_headers")).content(UTF_8).startsWith("/*\n").contains("default-src 'none'");
        assertThat(xml("sitemap.xml", "loc")).isEmpty();
        assertThat(xml("deals.atom", "updated")).hasSize(1);
    }

    @Test
    void theTitleAndAddressStayText() throws Exception {
        String url = "https://prices.example/a&b/";
        new SampleSite(product(7, null, "Soap", at("alder", "3")))
                .titled("<b>Scents</b> {{policy}}")
                .livingAt(url)
                .renderTo(site);

        assertThat(site.resolve("index.html")).content(UTF_8).contains("&lt;b&gt;Scents&lt;/b&gt; {{policy}}");
        assertThat(site.resolve("404.html"))
                .content(UTF_8)
                .contains("href=\"/a&amp;b/\"")
                .doesNotContain("<b>");
        assertThat(xml("sitemap.xml", "loc")).containsExactly(url, url + "deals/", url + "shops/", url + "p/7/");
        assertThat(site.resolve("robots.txt")).content(UTF_8).contains("Sitemap: " + url + "sitemap.xml");
    }

    @Test
    void aPrerenderedPageHasItsOffersACanonicalLinkAndSchemaMarkup() throws IOException {
        Scents.site().livingAt("https://prices.example/").renderTo(site);

        assertThat(site.resolve("p/4/index.html"))
                .content(UTF_8)
                .contains("<link rel=\"canonical\" href=\"https://prices.example/p/4/\">")
                .containsSubsequence(
                        "cedar</a>", "≈ $42.90", "€39.00", "alder</a>", "$48.00", "birch</a>", "Pre-order");
        assertThat(schemaOf(4).at("/offers/0")).isEqualTo(expected("""
                {"@type": "Offer", "price": "39.00", "priceCurrency": "EUR", "availability": "https://schema.org/InStock",
                 "url": "https://cedar.example/item", "seller": {"@type": "Organization", "name": "cedar"}}"""));
        assertThat(schemaOf(3).at("/offers").valueStream().filter(offer -> !offer.has("availability")))
                .as("offers not seen lately")
                .extracting(offer -> offer.at("/seller/name").asString())
                .containsExactly("fir");
        assertThat(schemaOf(7).get("name").asString()).isEqualTo(Scents.HOSTILE);
        assertThat(site.resolve("p/7/index.html")).content(UTF_8).doesNotContain("<b>", "<i>", "javascript:", "data:");
    }

    @Test
    void theFeedHasTheNewestDealsAsTextUnderLastingIds(@TempDir Path next) throws Exception {
        Scents.site().livingAt("https://prices.example/").renderTo(site);
        Scents.site().livingAt("https://prices.example/").build("b2").renderTo(next);

        assertThat(xml("deals.atom", "title")).element(1).isEqualTo(Scents.HOSTILE + ": $5.00 at alder");
        assertThat(xml("deals.atom", "summary"))
                .containsExactly(
                        "50% below $10.00, its lowest of the 30 days before",
                        "13% below ₩45,000; under 30 days of history",
                        "New arrival",
                        "Back in stock",
                        "19% below $90.00, its lowest of the 30 days before");
        assertThat(xml("deals.atom", "id")).doesNotHaveDuplicates();
        assertThat(next.resolve("deals.atom")).hasSameBinaryContentAs(site.resolve("deals.atom"));
    }

    @Test
    void controlCharactersNeitherBreakTheFeedNorReverseAPrice() throws Exception {
        new SampleSite(product(1, null, "Fig\uffff🌿\u202e", at("alder", "3").since(1)))
                .titled("A\u0001B")
                .renderTo(site);

        assertThat(xml("deals.atom", "title")).containsExactly("Deals – A B", "Fig 🌿 : $3.00 at alder");
    }

    @Test
    void filesAreAsReadableAsAnyOther() throws IOException {
        Scents.site().renderTo(site);

        var usual = Files.getPosixFilePermissions(Files.createFile(site.resolve("usual")));
        try (Stream<Path> paths = Files.walk(site)) {
            assertThat(paths.filter(Files::isRegularFile))
                    .allSatisfy(file ->
                            assertThat(Files.getPosixFilePermissions(file)).isEqualTo(usual));
        }
    }

    private static List<ShownProduct> soaps(Instant seen, String priceOfTheHundredth) {
        return LongStream.rangeClosed(1, 200)
                .mapToObj(id -> product(
                        id,
                        "Suds",
                        "Soap " + id,
                        at("alder", id == 100 ? priceOfTheHundredth : "3").seen(seen)))
                .toList();
    }

    private JsonNode schemaOf(int product) throws IOException {
        String page = Files.readString(site.resolve("p/" + product + "/index.html"));
        return JSON.readTree(page.split("ld\\+json\">")[1].split("</script>")[0]);
    }

    private List<String> xml(String path, String tag) throws Exception {
        NodeList found = DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(site.resolve(path).toFile())
                .getElementsByTagName(tag);
        return IntStream.range(0, found.getLength())
                .mapToObj(index -> found.item(index).getTextContent())
                .toList();
    }

    private JsonNode json(String path) {
        return JSON.readTree(site.resolve(path));
    }

    private static JsonNode expected(String json) {
        return JSON.readTree(
                json.replace("NOW", NOW.toString()).replace("THEN", daysAgo(90).toString()));
    }
}
