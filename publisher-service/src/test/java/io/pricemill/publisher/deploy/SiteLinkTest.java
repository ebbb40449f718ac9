package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicReference;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class SiteLinkTest extends FolderTargetTest {
    @Override
    SiteSwitch way(SiteLayout layout) {
        return new SiteLink(layout);
    }

    @Test
    void isTheWayOfThisSystem() throws IOException {
        stage("one");
        new FolderTarget(site).activate("one");
        assertThat(site).isSymbolicLink();
    }

    @Test
    void recoversFromACrashInMidSwap() throws IOException {
        publish("one");
        stage("two");
        Files.createSymbolicLink(builds.resolve(".new"), Path.of("site.builds/two"));
        target().activate("two");
        assertThat(site.resolve("index.html")).hasContent("two");
    }

    @Test
    @Timeout(120)
    void aReaderNeverSeesAMissingOrMixedSite() throws Exception {
        int swaps = 100;
        publish("b0");
        var done = new AtomicBoolean();
        var lastRead = new AtomicReference<>("");
        var reader = new FutureTask<>(() -> {
            Set<String> seen = new HashSet<>();
            while (!done.get()) {
                assertThat(Files.readString(site.resolve("index.html"), UTF_8)).startsWith("b");
                Path build = site.toRealPath();
                String page = Files.readString(build.resolve("index.html"), UTF_8);
                assertThat(build.resolve("data/prices.json")).hasContent(page);
                seen.add(page);
                lastRead.set(page);
            }
            return seen;
        });
        new Thread(reader).start();
        try {
            for (int swap = 1; swap <= swaps; swap++) {
                publish("b" + swap);
                // A build outlives one swap, not two, so the reader may not fall further behind.
                while (!lastRead.get().equals("b" + swap) && !reader.isDone()) {
                    Thread.sleep(1);
                }
            }
        } finally {
            done.set(true);
        }
        assertThat(reader.get()).hasSizeGreaterThanOrEqualTo(swaps);
    }
}
