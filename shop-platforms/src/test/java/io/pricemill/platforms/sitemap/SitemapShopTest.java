package io.pricemill.platforms.sitemap;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.MemoryShop;
import io.pricemill.platforms.PartedPlatformContract;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Recordings;
import io.pricemill.platforms.Reply.Failure;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SitemapShopTest extends PartedPlatformContract {
    private static final String ROOT = "/sitemap.xml";

    private final MemoryShop shop = new MemoryShop();

    @Override
    protected Platform platform() {
        return new SitemapShop();
    }

    @Override
    protected String partAddress(int part) {
        return "/part-" + part + ".xml";
    }

    @Override
    protected void stock(MemoryShop stocked, String folder, List<List<Item>> parts) {
        List<String> children = new ArrayList<>();
        for (List<Item> part : parts) {
            String child = folder + partAddress(children.size() + 1);
            children.add(child);
            stocked.serve(
                    child,
                    urlset(part.stream().map(item -> folder + "/p/" + item.id()).toArray(String[]::new)));
            part.forEach(item ->
                    stocked.serve(folder + "/p/" + item.id(), """
                    <script type="application/ld+json">
                    {"@type":"Product","sku":"%d","name":%s,"offers":{"price":%s,"priceCurrency":"USD"}}
                    </script>
                    """.formatted(item.id(), item.title(), item.price())));
        }
        stocked.serve(folder + ROOT, index(children.toArray(String[]::new)));
    }

    @ParameterizedTest
    @CsvSource({
        "bigcommerce/sciencelab-xmlsitemap-products.xml, sciencelab.com, 1681",
        "prestashop/telason-1_en_0_sitemap.xml, telason.com, 319",
        "wix/afida-store-products-sitemap.xml, afida.com, 63",
        "sitemaps/bigairballoons-sitemap.xml.gz, bigairballoons.ru, 562"
    })
    void everyPageOfARecordedSitemapIsVisited(String file, String host, int pages) {
        shop.sitemaps.add(URI.create("https://" + host + ROOT));

        assertThat(visits(shop.serve("https://" + host + ROOT, Recordings.bytes(file))))
                .hasSize(pages);
    }

    @Test
    void ofARecordedIndexOnlyTheProductSitemapIsReadWithItsQuery() {
        String root = "https://purecane.com/sitemap.xml";
        String products = "https://purecane.com/sitemap_products_1.xml?from=4181948924003&to=6922365075555";
        shop.sitemaps.add(URI.create(root));
        shop.serve(root, Recordings.bytes("shopify/purecane-sitemap.xml"))
                .serve(products, Recordings.bytes("shopify/purecane-sitemap_products_1.xml"));

        assertThat(visits(shop)).hasSize(21);
    }

    @ParameterizedTest
    @CsvSource({
        "/product-sitemap2.xml, true",
        "/wp-sitemap-posts-product-1.xml, true",
        "/xmlsitemap.php?type=products&page=1, true",
        "/sitemaps/products/1.xml.gz, true",
        "/product-catalog.xml, true",
        "/product_cat-sitemap.xml, false",
        "/wp-sitemap-taxonomies-product_type-1.xml, false",
        "/productivity.xml, false",
        "/sitemap0.xml.gz, false"
    })
    void aProductSitemapIsKnownByItsName(String path, boolean expected) {
        assertThat(ProductSitemaps.isNamed(URI.create(MemoryShop.ORIGIN + path)))
                .isEqualTo(expected);
    }

    @Test
    void aCompressedChildIsUnpacked() throws IOException {
        shop.serve(ROOT, index("/items-1.xml.gz"))
                .serve("/items-1.xml.gz", gzip(urlset("/p/1").getBytes(UTF_8)));

        assertThat(visits(shop)).containsExactly("/p/1");
    }

    @Test
    void aSitemapThatUnpacksPastTheLimitIsRefused() throws IOException {
        assertCutOff(shop.serve(ROOT, gzip(new byte[51 << 20])), "50 MiB");
    }

    @Test
    void aSecondLayerOfGzipCannotGetRoundTheLimit() throws IOException {
        assertCutOff(shop.serve(ROOT, gzip(gzip(urlset("/p/1").getBytes(UTF_8)))), "more than once");
    }

    @Test
    void aBlankFirstLineAndUntidyAddressesAreForgiven() {
        String pages = urlset("\n        https://shop.example/p/1\n", "/p/a b|é", "/p/1#reviews");

        assertThat(visits(shop.serve(ROOT, "\n<?xml version=\"1.0\"?>" + pages)))
                .containsExactly("/p/1", "/p/a%20b%7C%C3%A9");
    }

    @Test
    void imagesAreNotPages() {
        shop.serve(ROOT, """
                <urlset xmlns:i="http://www.google.com/schemas/sitemap-image/1.1"><url>
                  <i:image><i:loc>not an address</i:loc></i:image>
                  <loc>https://shop.example/p/1</loc>
                  <i:image><i:loc>https://shop.example/1.jpg</i:loc></i:image>
                </url></urlset>
                """);

        assertThat(visits(shop)).containsExactly("/p/1");
    }

    @Test
    void onlyTheShopsOwnHostIsVisited() {
        shop.serve(ROOT, index("/all.xml", "https://blog.example/posts.xml"))
                .serve("/all.xml", urlset("https://www.shop.example/p/1", "https://other.example/p/2", "file:///p/3"));

        assertThat(visits(shop)).containsExactly("https://www.shop.example/p/1");
    }

    @Test
    void aSitemapOfAnotherHostsPagesIsNoEmptyCatalogue() {
        assertCutOff(shop.serve(ROOT, urlset("https://other.example/p/1")), "other.example");
    }

    @Test
    void aProductSitemapOnAnotherHostIsReportedAndNotAskedFor() {
        assertCutOff(shop.serve(ROOT, index("https://cdn.example/products.xml")), "another host");
        assertThat(shop.requests).containsExactly(ROOT);
    }

    @Test
    void aShopInAFolderTakesItsOwnPagesFromTheRootSitemap() {
        MemoryShop inFolder = new MemoryShop("/store").serve(ROOT, urlset("/store/p/1", "/stores/p/2", "/blog"));

        assertThat(visits(inFolder)).containsExactly("/store/p/1");
    }

    @Test
    void aLandingPageNarrowsNothing() {
        assertThat(visits(new MemoryShop("/shop/").serve(ROOT, urlset("/shop/", "/p/1"))))
                .contains("/p/1");
    }

    @Test
    void aCycleOfIndexesIsWalkedOnce() {
        shop.serve(ROOT, index("/a.xml")).serve("/a.xml", index(ROOT, "/b.xml")).serve("/b.xml", urlset("/p/1"));

        assertThat(visits(shop)).containsExactly("/p/1");
        assertThat(shop.requests).doesNotHaveDuplicates();
    }

    @Test
    void endlessIndexesCutTheRunOff() {
        assertCutOff(shop.otherwise(url -> index(url.getPath() + "x").getBytes(UTF_8)), "nested more than 4");
    }

    @Test
    void tooManySitemapsCutTheRunOff() {
        shop.serve(ROOT, index(parts(1000))).otherwise(url -> urlset().getBytes(UTF_8));

        assertCutOff(shop, "more than 1000 sitemaps");
    }

    @Test
    void theChildrenAfterAFailedOneAreStillVisited() {
        shop.serve(ROOT, index("/a.xml", "/b.xml")).serve("/b.xml", urlset("/p/1"));

        assertCutOff(shop, "/a.xml answered 404");
        assertThat(shop.visited).containsExactly("/p/1");
    }

    @Test
    void aShopThatStopsAnsweringIsNotAskedForEveryChild() {
        shop.serve(ROOT, index(parts(9)));
        Stream.of(parts(9)).forEach(child -> shop.fail(child, Failure.UNAVAILABLE, 503));

        assertCutOff(shop, "503");
        assertThat(shop.requests).hasSize(4);
    }

    private List<String> visits(MemoryShop listed) {
        platform().list(listed);
        return listed.visited;
    }

    private void assertCutOff(MemoryShop listed, String reason) {
        assertThatThrownBy(() -> platform().list(listed))
                .isInstanceOf(CutOff.class)
                .hasMessageContaining(reason);
    }

    private String[] parts(int count) {
        return IntStream.rangeClosed(1, count).mapToObj(this::partAddress).toArray(String[]::new);
    }

    private static String urlset(String... pages) {
        return xml("urlset", "url", pages);
    }

    private static String index(String... children) {
        return xml("sitemapindex", "sitemap", children);
    }

    private static String xml(String root, String entry, String... addresses) {
        return Stream.of(addresses)
                .map(address -> address.startsWith("/") ? MemoryShop.ORIGIN + address : address)
                .map(address -> "<" + entry + "><loc>" + address + "</loc></" + entry + ">")
                .collect(Collectors.joining("", "<" + root + ">", "</" + root + ">"));
    }

    private static byte[] gzip(byte[] content) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(packed)) {
            out.write(content);
        }
        return packed.toByteArray();
    }
}
