package io.pricemill.benchmark;

import io.pricemill.benchmark.checking.WrongOutput;
import io.pricemill.benchmark.measuring.Target;
import io.pricemill.benchmark.running.WarmUp;
import io.pricemill.benchmark.scenarios.Bench;
import io.pricemill.benchmark.scenarios.Scenario;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.Callable;
import org.springframework.util.FileSystemUtils;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Runs the chosen scenarios, and prints each figure beside its target. */
@Command(
        name = "benchmark/run",
        description = "Measures Pricemill on 19 made-up shops. Exits 1 if a run fails or its output is wrong;"
                + " a missed target is only printed.")
public final class Benchmark implements Callable<Integer> {
    private static final double SMALLEST_SCALE = 0.05;

    @Parameters(
            paramLabel = "SCENARIO",
            description = "first, routine, polite, live, year, collectors or tenfold. The default is the first two.")
    private List<Scenario> named = new ArrayList<>();

    @Option(names = "--all", description = "Every scenario.")
    private boolean all;

    @Option(names = "--repeats", description = "Runs for a median; 3. Polite, collectors and tenfold run once.")
    private int repeats = 3;

    @Option(names = "--scale", description = "The shops' size, from 0.05; 1 is 140,000 listings.")
    private double scale = 1;

    @Option(names = "--keep", description = "Keep the data folders, as after a failure.")
    private boolean keep;

    @Option(names = "--help", usageHelp = true, description = "Show this.")
    boolean help;

    public static void main(String[] args) {
        Runtime.getRuntime().addShutdownHook(new Thread(Benchmark::stopChildren));
        System.exit(new CommandLine(new Benchmark())
                .setCaseInsensitiveEnumValuesAllowed(true)
                .execute(args));
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (repeats < 1 || scale < SMALLEST_SCALE) {
            System.err.println("--repeats starts at 1, and --scale at " + SMALLEST_SCALE + ".");
            return CommandLine.ExitCode.USAGE;
        }
        // Not in the temporary folder, which may be in memory, where a sync costs nothing.
        Path folder =
                Files.createTempDirectory(Path.of(System.getProperty("pricemill.root"), "benchmark/target"), "run");
        WarmUp.in(Files.createDirectory(folder.resolve("warm-up")));
        boolean right = measure(new Bench(folder, scale, repeats));
        if (keep || !right) {
            System.out.println("The data folders are in " + folder);
        } else {
            FileSystemUtils.deleteRecursively(folder);
        }
        return right ? CommandLine.ExitCode.OK : CommandLine.ExitCode.SOFTWARE;
    }

    private boolean measure(Bench bench) throws IOException, InterruptedException {
        System.out.printf(
                "Scale %s, medians of %s, %s processors, Java %s. Stages overlap: + is the time past the one before.%n",
                scale, repeats, Runtime.getRuntime().availableProcessors(), Runtime.version());
        List<Target> targets = new ArrayList<>();
        List<String> failures = new ArrayList<>();
        for (Scenario scenario : chosen()) {
            String name = scenario.name().toLowerCase(Locale.ROOT);
            System.out.println("\n" + name);
            try {
                List<Target> measured = scenario.measure(bench);
                measured.forEach(target -> System.out.println("  " + target));
                targets.addAll(measured);
            } catch (WrongOutput wrong) {
                System.out.println("  FAILED: " + wrong.getMessage());
                failures.add(name + " FAILED: " + wrong.getMessage());
                bench.forgetCrawled();
            }
        }
        System.out.println();
        targets.forEach(System.out::println);
        failures.forEach(System.out::println);
        return failures.isEmpty();
    }

    private Set<Scenario> chosen() {
        if (all) {
            return EnumSet.allOf(Scenario.class);
        }
        return named.isEmpty() ? EnumSet.of(Scenario.FIRST, Scenario.ROUTINE) : EnumSet.copyOf(named);
    }

    private static void stopChildren() {
        ProcessHandle.current().children().forEach(ProcessHandle::destroy);
    }
}
