package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.simulator.pages.FakePages;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Times the deploy of a large site, and of later builds that change little. Run it by name. */
class DeployBenchmark {
    private static final int FILES = 18_000;
    private static final int FILE_BYTES = 4096;
    private static final int CHANGED = 50;

    @TempDir
    Path data;

    @AutoClose
    private final FakePages pages = new FakePages();

    @Test
    void deploys() throws Exception {
        var target = new FolderTarget(data.resolve("site"));
        Host host = Host.of(new DeploySettings.Cloudflare(
                FakePages.ACCOUNT, FakePages.PROJECT, FakePages.TOKEN, pages.api(), List.of(), Duration.ofMinutes(10)));
        for (String build : List.of("first", "second", "third", "fourth")) {
            long start = System.nanoTime();
            long written;
            try (BuildFiles files = target.open(build)) {
                write(build, files);
                written = System.nanoTime();
                target.activate(build, files);
            }
            long activated = System.nanoTime();
            int before = pages.uploadedFiles();
            host.upload(build, target.folderOf(build));
            System.out.printf(
                    "%s build: writing %.1f s, syncing and switching %.1f s, Pages %.1f s, uploaded %d%n",
                    build,
                    (written - start) / 1e9,
                    (activated - written) / 1e9,
                    (System.nanoTime() - activated) / 1e9,
                    pages.uploadedFiles() - before);
        }
        assertThat(pages.uploadedFiles()).isEqualTo(FILES + 3 * CHANGED);
    }

    private static void write(String build, BuildFiles files) throws IOException {
        for (int file = 0; file < FILES; file++) {
            String mark = file + (file < CHANGED ? build : "");
            files.write("data/" + file + ".json", UTF_8.encode(mark + " ".repeat(FILE_BYTES - mark.length())));
        }
    }
}
