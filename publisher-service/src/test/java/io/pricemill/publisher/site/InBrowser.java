package io.pricemill.publisher.site;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Tests that start on the scents' site at a desktop's width, and must leave the console clean. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class InBrowser {
    Visitor visitor;
    private Path builds;
    private Path scents;

    @BeforeAll
    void start(@TempDir Path folder) throws IOException {
        builds = folder;
        scents = Scents.site().renderTo(builds.resolve("scents"));
        serve(scents);
        visitor = new Visitor().serving(builds.resolve("live"));
    }

    @BeforeEach
    void returnToTheScents() throws IOException {
        serve(scents);
        visitor.useScreen(1280, "light");
    }

    @AfterEach
    void theConsoleHasNoErrors() {
        assertThat(visitor.consoleErrors()).isEmpty();
    }

    @AfterAll
    void stop() {
        if (visitor != null) {
            visitor.close();
        }
    }

    Path publish(SampleSite site) throws IOException {
        Path folder = Files.createTempDirectory(builds, "build");
        serve(site.build(folder.getFileName().toString()).renderTo(folder));
        return folder;
    }

    private void serve(Path build) throws IOException {
        Files.deleteIfExists(builds.resolve("live"));
        Files.createSymbolicLink(builds.resolve("live"), build);
    }
}
