package io.pricemill.publisher.livecheck;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.publisher.deploy.Folders;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WitnessTest {
    private static final Map<String, String> EARLIER =
            Map.of("data/same.json", "1", "data/prices.json", "[10, 20, 30]", "data/manifest.json", "b1", "a.js", "1");

    @TempDir
    Path builds;

    @Test
    void takesANewFileAndARewrittenOneThatDoesNotJustNameTheBuild() throws IOException {
        assertThat(chosen(Map.of(
                        "a.js", "2",
                        "data/same.json", "1",
                        "data/manifest.json", "b2",
                        "data/prices.json", "[10, 20, 31]",
                        "data/v2/small.json", "[1]",
                        "data/v2/large.json", "[1, 2]")))
                .containsExactly("data/v2/small.json", "data/prices.json");
    }

    @Test
    void takesTheManifestIfNothingElseChanged() throws IOException {
        assertThat(chosen(Map.of("data/same.json", "1", "data/manifest.json", "b2")))
                .containsExactly("data/manifest.json");
    }

    @Test
    void takesAnyDataFileIfNoneChanged() throws IOException {
        assertThat(chosen(Map.of("data/same.json", "1", "a.js", ""))).containsExactly("data/same.json");
    }

    private List<String> chosen(Map<String, String> files) throws IOException {
        Path earlier = Folders.write(builds.resolve("b1"), EARLIER);
        return Witness.choose("b2", Folders.write(builds.resolve("b2"), files), earlier).stream()
                .map(Witness::path)
                .toList();
    }
}
