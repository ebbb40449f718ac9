package io.pricemill.platforms;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.offers.Offer;
import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.reading.Haul;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Answers that are small enough to be fetched, and would be too much once parsed. */
class LimitsTest {
    private static final String URL = MemoryShop.ORIGIN + "/p/1";
    private static final String PRODUCT = """
            <script type="application/ld+json">{"@type":"Product","name":"Fig","offers":{"price":"5"}}</script>""";

    private static Arguments row(String name, String platform, String limit, Supplier<String> body) {
        return Arguments.argumentSet(name, platform, limit, body);
    }

    private static String numbered(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    static Stream<Arguments> pages() {
        String attributes = numbered(500, number -> " a" + number);
        return Stream.of(
                row("a long page", "sitemap", "16 MiB", () -> "x".repeat(17 << 20)),
                row("comments", "sitemap", "400,000 tags", () -> "<!---->".repeat(400_001)),
                row(
                        "an element that the parser repeats",
                        "wix",
                        "500,000 elements and attributes",
                        () -> "<p><b" + attributes + ">" + "<p>x".repeat(2000)),
                row(
                        "text in many headings",
                        "cafe24",
                        "level of its nesting",
                        () -> "<h1><div>".repeat(200) + "x".repeat(200_000)),
                row(
                        "blanks that are kept",
                        "cafe24",
                        "level of its nesting",
                        () -> "<h1><div>".repeat(200) + "<pre><b>" + " ".repeat(200_000)),
                row("a long list", "shopify", "32 MiB", () -> " ".repeat(33 << 20)),
                row("a deep list", "woocommerce", "(200000)", () -> "[".repeat(200_001)),
                row(
                        "tiny variants",
                        "shopify",
                        "250,000 variants",
                        () -> "{\"products\":[{\"variants\":[" + "1,".repeat(250_001) + "1]}]}"),
                row(
                        "tiny items",
                        "magento",
                        "100,000 entries",
                        () -> "{\"data\":{\"products\":{\"items\":[" + "1,".repeat(100_001)),
                row(
                        "a feed without items",
                        "google-feed",
                        "1,000,000 characters",
                        () -> "<rss>" + "<a>".repeat(340_000)));
    }

    @ParameterizedTest
    @MethodSource("pages")
    void aPageIsRefusedByTheNameOfItsLimit(String platform, String limit, Supplier<String> body) {
        assertThatThrownBy(() -> read(platform, body.get()))
                .isInstanceOf(PastLimit.class)
                .hasMessageContaining(limit);
    }

    static Stream<Arguments> sitemaps() {
        String longPage = "<url><loc>/" + "x".repeat(1900) + "</loc></url>";
        return Stream.of(
                row(
                        "entities",
                        "sitemap",
                        "XML entities",
                        () -> "<!DOCTYPE urlset [<!ENTITY a 'b'>]><urlset>&a;</urlset>"),
                row("nesting", "sitemap", "100 levels", () -> "<urlset>" + "<a>".repeat(101) + "</urlset>"),
                row(
                        "tiny elements",
                        "sitemap",
                        "2,000,000 tags",
                        () -> "<urlset>" + "<a/>".repeat(2_000_000) + "</urlset>"),
                row("one long text", "sitemap", "between two tags", () -> "<urlset><url><loc>" + "x".repeat(1_000_009)),
                row(
                        "long addresses",
                        "sitemap",
                        "characters of addresses",
                        () -> "<urlset>" + longPage.repeat(10_500) + "</urlset>"));
    }

    @ParameterizedTest
    @MethodSource("sitemaps")
    void aSitemapIsRefusedByTheNameOfItsLimitEvenBeforeThePlatformIsKnown(
            String platform, String limit, Supplier<String> body) {
        MemoryShop shop = new MemoryShop().serve("/sitemap.xml", body.get());

        assertThatThrownBy(() -> Platforms.detect(shop))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining(limit);
    }

    @Test
    void aLargeMenuIsReadHoweverItIsIndented() {
        String indent = "\n" + " ".repeat(100);
        String menu = "<div>".repeat(40) + (indent + "<a href=/tea>Tea</a>").repeat(12_000);

        assertThat(MemoryShop.offers(read("sitemap", PRODUCT + menu)))
                .extracting(Offer::title)
                .containsExactly("Fig");
    }

    @Test
    void textCountsAsJavaStoresIt() {
        assertThat(Haul.ofNote("café") - Haul.ofNote("")).isEqualTo(4);
        assertThat(Haul.ofNote("caf향") - Haul.ofNote("")).isEqualTo(8);
    }

    @Test
    void scriptsAreCountedTogether() {
        String filler = "<script type=application/ld+json>[\"offers\"" + ",{}".repeat(130_000) + "]</script>";

        assertThat(read("sitemap", filler + filler).malformed())
                .singleElement()
                .satisfies(malformed -> assertThat(malformed.problem()).contains("more than 250000 values"));
        assertThat(MemoryShop.offers(read("sitemap", filler + filler + PRODUCT)))
                .hasSize(1);
    }

    @Test
    void aPartThatManyItemsReferToCountsEachTime() {
        String item = "<i itemscope itemtype=Product itemref=shared></i>";
        String page = item.repeat(400) + "<p id=shared itemprop=name>" + "x".repeat(30_000);

        assertThat(read("sitemap", page).malformed())
                .singleElement()
                .satisfies(malformed -> assertThat(malformed.problem()).contains("limit of 10000000 characters"));
    }

    @Test
    void aRowWithoutEndIsRefused() {
        assertThat(read("google-feed", "id,title,price\n" + ",".repeat(4_100_000))
                        .malformed())
                .singleElement()
                .satisfies(malformed -> assertThat(malformed.problem()).contains("limit of 4000000 characters"));
    }

    @Test
    void aFeedExpandsNoEntity(@TempDir Path folder) throws IOException {
        Path file = Files.writeString(folder.resolve("own.txt"), "the file's text");
        String feed = """
                <!DOCTYPE rss [<!ENTITY inner "expanded"><!ENTITY outer SYSTEM "%s">]>
                <rss><item><id>1</id><title>&inner; &outer;</title><price>5 USD</price></item></rss>""".formatted(file.toUri());

        assertThat(MemoryShop.offers(read("google-feed", feed)))
                .extracting(Offer::title)
                .containsExactly("&inner; &outer;");
    }

    private static Reading read(String platform, String body) {
        return Platforms.named(platform)
                .orElseThrow()
                .read(Page.list(platform, URL, new Document(URL, null, body.getBytes(UTF_8)), List.of()));
    }
}
