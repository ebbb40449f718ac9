package io.pricemill.publisher.site.bulk;

import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import io.pricemill.model.offers.Product;
import io.pricemill.publisher.deploy.BuildFiles;
import io.pricemill.publisher.site.Samples.Sale;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ShardWriterTest {
    private static final ShardLimits SMALL = new ShardLimits(1_000, 5_000, 50);

    @TempDir
    Path data;

    @Test
    void shardsGrowSoThatALargeCatalogueFitsBothLimits() throws IOException {
        List<Product> products = soaps(500);
        List<String> shards = write(products);

        assertThat(Files.size(data.resolve(shards.get(0)))).isLessThanOrEqualTo(SMALL.firstBytes());
        assertThat(entries(shards).stream().map(entry -> entry.get("id").asString()))
                .containsExactlyElementsOf(products.stream().map(Product::id).toList());
    }

    @Test
    void aShardChangesItsNameOnlyWithItsContent() throws IOException {
        List<Product> products = new ArrayList<>(soaps(100));
        List<String> before = write(products);
        products.set(50, soap(50, "4"));

        assertThat(write(products))
                .hasSameSizeAs(before)
                .filteredOn(name -> !before.contains(name))
                .hasSize(1);
    }

    @Test
    void aProductTooLargeForOneFileContinuesUnderTheSameId() throws IOException {
        Sale[] sales =
                IntStream.range(0, 100).mapToObj(shop -> at("shop" + shop, "3")).toArray(Sale[]::new);
        List<JsonNode> entries =
                entries(write(List.of(product(1, null, "Soap", sales).product())));

        assertThat(entries)
                .hasSizeGreaterThan(1)
                .allMatch(entry -> entry.get("id").asString().equals("1"));
        assertThat(entries.stream().flatMap(entry -> entry.findValuesAsString("shop").stream()))
                .hasSize(100)
                .doesNotHaveDuplicates();
    }

    @Test
    void refusesWhatCannotFit() {
        assertThatIOException().isThrownBy(() -> write(soaps(2_000))).withMessageContaining("does not fit in 50 files");
        assertThatIOException()
                .isThrownBy(() -> write(List.of(
                        product(1, null, "x".repeat(6_000), at("alder", "3")).product())))
                .withMessageContaining("shop alder in product 1");
    }

    private List<String> write(List<Product> products) throws IOException {
        try (var files = new BuildFiles(data, null)) {
            FileSystemUtils.deleteRecursively(data.resolve("products"));
            var writer = new ShardWriter(new SiteFolder(files), SMALL);
            for (Product product : products) {
                writer.add(PublishedProduct.of(product));
            }
            return writer.finish();
        }
    }

    private List<JsonNode> entries(List<String> shards) throws IOException {
        assertThat(shards).hasSizeLessThanOrEqualTo(SMALL.maxShards());
        List<JsonNode> entries = new ArrayList<>();
        for (String shard : shards) {
            assertThat(Files.size(data.resolve(shard))).isLessThanOrEqualTo(SMALL.maxBytes());
            JsonMapper.shared().readTree(data.resolve(shard)).get("products").forEach(entries::add);
        }
        return entries;
    }

    private static List<Product> soaps(int count) {
        return IntStream.range(0, count).mapToObj(number -> soap(number, "3")).toList();
    }

    private static Product soap(int number, String price) {
        return product(number, null, "Soap " + number, at("alder", price)).product();
    }
}
