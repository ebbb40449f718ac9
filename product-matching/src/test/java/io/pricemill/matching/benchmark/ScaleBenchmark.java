package io.pricemill.matching.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Times {@code ./pricemill match} on made-up catalogues, beside {@link SameTitles}. The first size gets a heap of 1 GiB,
 * and the others the launcher's own. {@code -Dsizes=20000,200000} and {@code -Dseed=2} choose others. Linux only.
 */
class ScaleBenchmark {
    private static final String SIZES = System.getProperty("sizes", "236000,2360000");
    private static final long SEED = Long.getLong("seed", 1);
    private static final String SMALL_HEAP = "-Xmx1g";
    private static final String LARGE_HEAP = "-XX:MaxRAMPercentage=75";

    @TempDir
    Path folder;

    private record Result(int offers, Cost cost, PairScore score, Cost peer, PairScore peerScore, double blocking) {}

    @Test
    void measure() throws IOException, InterruptedException {
        // The launcher may have to build first, which must not be timed.
        Cost.of(pricemill(SMALL_HEAP, "--version"), folder.resolve("version.txt"));
        Result first = null;
        for (String size : SIZES.split(",")) {
            Result result = run(Integer.parseInt(size.strip()), first == null ? SMALL_HEAP : LARGE_HEAP);
            print(result);
            if (first == null) {
                first = result;
            } else {
                printGrowth(first, result);
            }
        }
    }

    private Result run(int size, String heap) throws IOException, InterruptedException {
        Path offers = folder.resolve("offers.csv");
        Path truth = folder.resolve("truth.csv");
        Path output = folder.resolve("output.txt");
        new MadeUpCatalogue(size, SEED).write(offers, truth);

        Cost cost = Cost.of(pricemill(heap, "match", offers.toString()), output);
        PairScore score = PairScore.of(output, truth);

        Cost peer = Cost.of(java(heap, SameTitles.class, offers.toString()), output);
        PairScore peerScore = PairScore.of(output, truth);

        Cost.of(java(LARGE_HEAP, BlockingRecall.class, Integer.toString(size), Long.toString(SEED)), output);
        return new Result(size, cost, score, peer, peerScore, Double.parseDouble(Files.readString(output)));
    }

    private static ProcessBuilder pricemill(String heap, String... arguments) {
        String launcher =
                Path.of(System.getProperty("pricemill.root"), "pricemill").toString();
        var command = new ProcessBuilder(launcher);
        command.command().addAll(List.of(arguments));
        command.environment().put("PRICEMILL_JAVA_OPTS", heap);
        return command;
    }

    private static ProcessBuilder java(String heap, Class<?> main, String... arguments) {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-XX:+UseParallelGC", heap));
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        return new ProcessBuilder(command);
    }

    private static void print(Result result) {
        System.out.printf(
                Locale.ROOT,
                """
                %,d offers
                  match:       %s
                  same titles: %s
                  ratios to same titles: %.1f in time, %.1f in memory
                  blocking keeps %.2f%% of %,d true pairs
                """,
                result.offers(),
                figures(result.cost(), result.score()),
                figures(result.peer(), result.peerScore()),
                result.cost().seconds() / result.peer().seconds(),
                (double) result.cost().mebibytes() / result.peer().mebibytes(),
                result.blocking(),
                result.score().expected());
    }

    private static String figures(Cost cost, PairScore score) {
        return String.format(
                Locale.ROOT,
                "%.1f s, %,d MiB; precision %.1f, recall %.1f, F1 %.1f",
                cost.seconds(),
                cost.mebibytes(),
                score.precision(),
                score.recall(),
                score.f1());
    }

    private static void printGrowth(Result small, Result large) {
        System.out.printf(
                Locale.ROOT,
                "  %.1f times the offers take %.1f times as long, and %.1f times the memory%n",
                (double) large.offers() / small.offers(),
                large.cost().seconds() / small.cost().seconds(),
                (double) large.cost().mebibytes() / small.cost().mebibytes());
    }
}
