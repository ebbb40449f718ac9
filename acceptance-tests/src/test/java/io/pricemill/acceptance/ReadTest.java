package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.testkit.Shared;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReadTest {
    private static final String BARE = """
            <script type="application/ld+json">{"@type":"Product","name":"Fig","offers":{"price":"12.5"}}</script>""";

    @TempDir
    Path folder;

    @Test
    void printsNullForWhatAFileDoesNotSayAndNothingForAFileWithNoOffer() throws Exception {
        Files.writeString(folder.resolve("fig.html"), BARE);
        Files.writeString(folder.resolve("about.html"), "<h1>About us</h1><p>Free delivery over $50.</p>");
        Files.createFile(folder.resolve("empty.html"));

        assertThat(new Operator(folder)
                        .types("read", "about.html", "./fig.html", "empty.html")
                        .exitsWith(0)
                        .out())
                .isEqualTo("""
                        {"file":"./fig.html","id":null,"title":"Fig","brand":null,"sku":null,"gtin":null,\
                        "price":"12.50","list_price":null,"currency":null,"availability":"unknown",\
                        "url":null,"image":null,"source":"json-ld","mpn":null}
                        """);
        assertThat(folder.resolve("data")).doesNotExist();
    }

    @Test
    void optionsSupplyTheAddressAndCurrencyAndAMissingFileCostsOnlyItself() throws Exception {
        Files.writeString(folder.resolve("fig.html"), BARE);

        Program read = new Operator(folder)
                .types("read", "nowhere.html", "fig.html", "--url", "https://alder.example/fig", "--currency", "eur")
                .exitsWith(1);

        assertThat(read.err()).contains("nowhere.html", "no such file");
        assertThat(read.out()).contains("\"id\":\"/fig\"", "\"currency\":\"EUR\"", "https://alder.example/fig");
    }

    @Test
    void aShopsRecipeCanBeTriedOnASavedPage() throws Exception {
        Files.writeString(folder.resolve("fig.html"), BARE + "<b class=maker>Acme</b>");
        Files.writeString(folder.resolve("pricemill.yml"), """
                contact: mailto:ops@example.com
                shops:
                  - id: alder
                    url: https://alder.example
                    currency: EUR
                    recipe:
                      fields: { brand: .maker }
                """);

        assertThat(new Operator(folder)
                        .types("read", "fig.html", "--shop", "alder")
                        .exitsWith(0)
                        .out())
                .contains("\"brand\":\"Acme\"", "\"price\":\"12.50\"", "\"currency\":\"EUR\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--url=alder", "--currency=dollars", "--platform=abacus"})
    void aBadOptionExits2(String option) throws Exception {
        assertThat(new Operator(folder)
                        .types("read", "fig.html", option)
                        .exitsWith(2)
                        .err())
                .contains(option.split("=")[0]);
    }

    @Test
    void recognisesEachKindOfRecordingByItself() throws Exception {
        List<String> files = Stream.of(
                        "shopify/nilkamal-products.json",
                        "shopify/allbirds-product.html.gz",
                        "woocommerce/libertysci-products-simple.json",
                        "cafe24/boseong-product.html",
                        "godomall/okjmall-product.html",
                        "makeshop/ehongseong-product.html",
                        "magento/labproservices-graphql-products.json",
                        "bigcommerce/sciencelab-product.html",
                        "prestashop/lesraffineurs-product.html.gz",
                        "wix/template-shop-product.html.gz",
                        "squarespace/ghostwares-product.html.gz",
                        "feeds/google-hardlifeapparel.xml.gz",
                        "feeds/google-petsstore.tsv",
                        "feeds/naver-ep-fields-travel-agency.csv.gz")
                .map(name -> Shared.file("samples/" + name).toString())
                .toList();
        String[] words = Stream.concat(Stream.of("read"), files.stream()).toArray(String[]::new);

        List<JsonNode> offers = new Operator(folder)
                .types(words)
                .exitsWith(0)
                .out()
                .lines()
                .map(JsonMapper.shared()::readTree)
                .toList();

        assertThat(offers.stream().map(offer -> offer.get("file").asString()).distinct())
                .containsExactlyElementsOf(files);
        assertThat(offers).allMatch(offer -> offer.get("source").isString());
    }
}
