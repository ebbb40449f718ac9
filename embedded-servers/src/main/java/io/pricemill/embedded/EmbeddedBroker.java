package io.pricemill.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.BrokerAddress;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.atomic.AtomicBoolean;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.internals.Exit;
import org.apache.kafka.metadata.storage.Formatter;
import org.apache.kafka.server.common.MetadataVersion;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A durable Kafka broker on loopback, with its own controller, inside this JVM. */
public final class EmbeddedBroker implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(EmbeddedBroker.class);
    // Kafka reads its folder setting as a list.
    private static final String LIST_SEPARATOR = ",";
    private static final int ANY_PORT = 0;

    private final KafkaRaftServer server;
    private final BrokerAddress address;
    private final AtomicBoolean closed = new AtomicBoolean();

    private EmbeddedBroker(KafkaRaftServer server, BrokerAddress address) {
        this.server = server;
        this.address = address;
    }

    /**
     * Starts the broker kept in {@code folder}, creating it the first time. The caller must hold a lock that keeps
     * everyone else out.
     *
     * @throws OperatorException if it cannot start
     */
    public static EmbeddedBroker start(Path folder) {
        return start(folder, ANY_PORT);
    }

    /** As {@link #start(Path)}, on this port, so that the clients of a broker that was stopped find it again. */
    public static EmbeddedBroker start(Path folder, int port) {
        try {
            return startIn(ServerFolder.open(folder, LIST_SEPARATOR), port);
        } catch (IOException e) {
            throw ServerFolder.unusable("Kafka", folder, e);
        }
    }

    private static EmbeddedBroker startIn(ServerFolder folder, int wantedPort) throws IOException {
        // Kafka halts the whole process on a fatal storage error, and would leave only a line in the log.
        Exit.setHaltProcedure((status, message) -> {
            System.err.println("Kafka stopped on a fatal error in " + folder.root()
                    + ". Check that the disk has room, and start again.");
            Runtime.getRuntime().halt(1);
        });
        String password = folder.password();
        Path logs = folder.once("data", EmbeddedBroker::format);

        KafkaConfig config;
        BrokerAddress address;
        try (Loopback clients = Loopback.reserve();
                Loopback controller = Loopback.reserve()) {
            int port = wantedPort == ANY_PORT ? clients.port() : wantedPort;
            Properties settings = BrokerSettings.of(logs, port, controller.port(), password);
            settings.putAll(HostSystem.current().brokerSettings());
            config = KafkaConfig.fromProps(settings, false);
            address = new BrokerAddress(Loopback.HOST + ":" + port, BrokerSettings.USER, password);
        }
        KafkaRaftServer server = launch(config, folder.root());
        LOG.info("Kafka is at {}", address);
        return new EmbeddedBroker(server, address);
    }

    private static void format(Path logs) throws IOException {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, UTF_8))
                    .setNodeId(BrokerSettings.NODE_ID)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setDirectories(List.of(logs.toString()))
                    .setMetadataLogDirectory(logs.toString())
                    .setControllerListenerName(BrokerSettings.CONTROLLER)
                    .setReleaseVersion(MetadataVersion.LATEST_PRODUCTION)
                    .run();
        } catch (Exception e) {
            throw new IOException(ExceptionUtils.getRootCauseMessage(e), e);
        }
    }

    private static KafkaRaftServer launch(KafkaConfig config, Path folder) {
        @Nullable KafkaRaftServer server = null;
        try {
            server = new KafkaRaftServer(config, Time.SYSTEM);
            server.startup();
            return server;
        } catch (Exception e) { // Scala throws checked exceptions without declaring them.
            if (server != null) {
                stop(server);
            }
            String message = "Kafka could not start in %s (%s). Check that the disk has room, and start again. "
                    + "If the folder is damaged, move it away: it holds only messages in transit, not the prices.";
            throw new OperatorException(message.formatted(folder, ExceptionUtils.getRootCauseMessage(e)), e);
        }
    }

    public BrokerAddress address() {
        return address;
    }

    /** Stops the broker. A failure is only logged, since the next start recovers from it. */
    @Override
    public void close() {
        if (!closed.getAndSet(true)) {
            stop(server);
        }
    }

    private static void stop(KafkaRaftServer server) {
        try {
            server.shutdown();
            server.awaitShutdown();
        } catch (Exception e) {
            LOG.warn("Kafka did not stop cleanly; the next start will recover it", e);
        }
    }
}
