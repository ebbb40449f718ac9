package io.pricemill.benchmark.running;

import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.workload.Shop;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/** After a build's first run, the launcher makes a class-data archive in the background. No timed run may meet that. */
public final class WarmUp {
    private static final Path ARCHIVES = Program.ROOT.resolve("standalone/target/shared-classes");
    private static final double SCALE = 0.002;
    private static final int LONGEST_WAIT_SECONDS = 120;

    private WarmUp() {}

    public static void in(Path folder) throws IOException, InterruptedException {
        System.out.println("One tiny run comes first, untimed, so that the launcher has its class-data archive.");
        try (var workload = new Workload(Shop.nineteen(SCALE), Binding.LOOPBACK)) {
            var installation = new Installation(workload, folder);
            installation.nextRound(Duration.ZERO);
            installation.start("run", "--once").succeeds();
        }
        for (int waited = 0; waited < LONGEST_WAIT_SECONDS && archiveIsBeingMade(); waited++) {
            Thread.sleep(1000);
        }
    }

    private static boolean archiveIsBeingMade() throws IOException {
        if (!Files.isDirectory(ARCHIVES)) {
            return false;
        }
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(ARCHIVES, "draft-*")) {
            return drafts.iterator().hasNext();
        }
    }
}
