package io.pricemill.matching.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;

/** What a process took: its wall time, and its peak resident memory as Linux reports it. */
record Cost(double seconds, long mebibytes) {
    private static final int POLL_MILLIS = 20;

    /** Runs the process to its end, with its standard output in a file. */
    static Cost of(ProcessBuilder command, Path output) throws IOException, InterruptedException {
        Path errors = output.resolveSibling("errors.txt");
        command.redirectOutput(output.toFile()).redirectError(errors.toFile());
        long began = System.nanoTime();
        Process process = command.start();
        long peak = 0;
        try {
            while (!process.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
                peak = Math.max(peak, peakKibibytes(process));
            }
        } finally {
            process.destroy();
        }
        double seconds = (System.nanoTime() - began) / 1e9;
        if (process.exitValue() != 0) {
            throw new IOException("exit status " + process.exitValue() + ": " + Files.readString(errors));
        }
        return new Cost(seconds, peak / 1024);
    }

    private static long peakKibibytes(Process process) {
        try {
            return Files.readAllLines(Path.of("/proc", Long.toString(process.pid()), "status")).stream()
                    .filter(line -> line.startsWith("VmHWM:"))
                    .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                    .sum();
        } catch (IOException ended) {
            return 0;
        }
    }
}
