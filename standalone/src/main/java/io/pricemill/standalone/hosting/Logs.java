package io.pricemill.standalone.hosting;

import static java.nio.charset.StandardCharsets.UTF_8;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.rolling.RollingFileAppender;
import ch.qos.logback.core.rolling.SizeBasedTriggeringPolicy;
import ch.qos.logback.core.util.FileSize;
import java.nio.file.Path;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.slf4j.bridge.SLF4JBridgeHandler;

/** One log for the whole process: a file in the data folder, and standard error only when asked for. */
public final class Logs {
    private static final String LINE = "%d{yyyy-MM-dd'T'HH:mm:ss.SSS'Z',UTC} %-5level [%thread] %logger{20}: %msg%n";

    private Logs() {}

    public static void start(boolean verbose) {
        // Otherwise each of the five applications would set logging up anew.
        System.setProperty("org.springframework.boot.logging.LoggingSystem", "none");
        context().reset();
        SLF4JBridgeHandler.removeHandlersForRootLogger();
        SLF4JBridgeHandler.install();
        context().getLogger(Logger.ROOT_LOGGER_NAME).setLevel(Level.WARN);
        context().getLogger("io.pricemill").setLevel(Level.INFO);
        Thread.setDefaultUncaughtExceptionHandler(
                (thread, failure) -> LoggerFactory.getLogger(Logs.class).error("{} ended", thread.getName(), failure));
        if (verbose) {
            var console = new ConsoleAppender<ILoggingEvent>();
            console.setTarget("System.err");
            attach(console);
        }
    }

    /** Only the process that holds the data folder may write its log. */
    static void alsoTo(Path log) {
        var file = new RollingFileAppender<ILoggingEvent>();
        file.setFile(log.toAbsolutePath().toString());

        var rolling = new OldLogs(log);
        rolling.setContext(context());
        rolling.setParent(file);
        rolling.start();
        file.setRollingPolicy(rolling);

        var trigger = new SizeBasedTriggeringPolicy<ILoggingEvent>();
        trigger.setContext(context());
        trigger.setMaxFileSize(FileSize.valueOf("10MB"));
        trigger.start();
        file.setTriggeringPolicy(trigger);
        attach(file);
    }

    private static void attach(OutputStreamAppender<ILoggingEvent> appender) {
        var encoder = new PatternLayoutEncoder();
        encoder.setContext(context());
        encoder.setPattern(LINE);
        encoder.setCharset(UTF_8);
        encoder.start();
        appender.setContext(context());
        appender.setEncoder(encoder);
        appender.start();
        context().getLogger(Logger.ROOT_LOGGER_NAME).addAppender(appender);
    }

    private static LoggerContext context() {
        return (LoggerContext) LoggerFactory.getILoggerFactory();
    }
}
