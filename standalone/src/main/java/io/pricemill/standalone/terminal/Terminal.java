package io.pricemill.standalone.terminal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.util.List;

/** Results go to standard output; notes and progress to standard error. Both are UTF-8, whatever the locale. */
public final class Terminal {
    private static final String UP_AND_ERASE = "\r\033[%dA\033[J";
    // A line that wrapped would throw off the count of lines to erase.
    private static final String WRAP_OFF = "\033[?7l";
    private static final String WRAP_ON = "\033[?7h";

    private final OutputStream out;
    private final PrintStream err;
    private final boolean interactive;
    private List<String> live = List.of();

    Terminal(OutputStream out, OutputStream err, boolean interactive) {
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.interactive = interactive;
    }

    /** Java cannot tell whether standard error is a terminal, so the launcher says. */
    public static Terminal standard() {
        return new Terminal(
                new FileOutputStream(FileDescriptor.out),
                new FileOutputStream(FileDescriptor.err),
                Boolean.getBoolean("pricemill.terminal"));
    }

    boolean isInteractive() {
        return interactive;
    }

    public void result(String text) {
        showLive(List.of());
        new PrintStream(out, true, UTF_8).println(text);
    }

    /** For a long result. Unlike a print stream, it reports a failed write. */
    public Writer bulkResult() {
        return new BufferedWriter(new OutputStreamWriter(new ResultStream(out), UTF_8));
    }

    public void note(String text) {
        showLive(List.of());
        err.println(text);
    }

    /** Redraws the lines below everything else, which the next note or result erases. */
    void showLive(List<String> lines) {
        if (!interactive || lines.equals(live)) {
            return;
        }
        String erase = live.isEmpty() ? "" : UP_AND_ERASE.formatted(live.size());
        err.print(erase + WRAP_OFF + lines.stream().map(line -> line + "\n").collect(joining()) + WRAP_ON);
        live = List.copyOf(lines);
    }
}
