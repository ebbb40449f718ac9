package io.pricemill.publisher.deploy.command;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import org.slf4j.LoggerFactory;

/** Keeps the end of a process's output, however much there is. */
final class OutputTail {
    private static final int KEPT = 32_000;
    private static final long LAST_WORDS_MILLIS = 1000;

    private final StringBuilder tail = new StringBuilder();
    private final Thread reader;

    private OutputTail(InputStream output) {
        reader = new Thread(() -> read(output), "publisher: reading the deploy command");
        reader.setDaemon(true);
    }

    static OutputTail of(InputStream output) {
        var tail = new OutputTail(output);
        tail.reader.start();
        return tail;
    }

    /** For a process that has ended. What it left in the background, such as a shared SSH connection, may not. */
    String await() throws InterruptedException {
        reader.join(LAST_WORDS_MILLIS);
        synchronized (tail) {
            return tail.toString();
        }
    }

    private void read(InputStream output) {
        char[] chunk = new char[KEPT];
        try (var text = new InputStreamReader(output, UTF_8)) {
            for (int length = text.read(chunk); length >= 0; length = text.read(chunk)) {
                synchronized (tail) {
                    tail.append(chunk, 0, length);
                    tail.delete(0, Math.max(0, tail.length() - KEPT));
                }
            }
        } catch (IOException e) {
            LoggerFactory.getLogger(OutputTail.class).warn("The deploy command's output broke off", e);
        }
    }
}
