package io.pricemill.embedded;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Properties;

/** Kafka's configuration as one small node that shares its JVM and is often restarted. */
final class BrokerSettings {
    static final int NODE_ID = 1;
    static final String USER = "pricemill";
    static final String CONTROLLER = "CONTROLLER";

    private static final String CLIENTS = "CLIENTS";
    private static final int KIB = 1024;
    private static final int MIB = 1024 * KIB;

    private final Properties properties = new Properties();

    private BrokerSettings() {}

    static Properties of(Path logs, int clientPort, int controllerPort, String password) {
        var settings = new BrokerSettings();
        settings.singleNode(Loopback.HOST + ":" + clientPort, Loopback.HOST + ":" + controllerPort);
        settings.login(password);
        settings.storage(logs);
        settings.retention();
        settings.smallFootprint();
        settings.quickStart();
        return settings.properties;
    }

    private void singleNode(String clients, String controller) {
        set("process.roles", "broker,controller");
        set("node.id", NODE_ID);
        set("listeners", CLIENTS + "://" + clients + "," + CONTROLLER + "://" + controller);
        set("advertised.listeners", CLIENTS + "://" + clients);
        set("inter.broker.listener.name", CLIENTS);
        set("controller.listener.names", CONTROLLER);
        // Static voters are not stored, so the port may differ at each start.
        set("controller.quorum.voters", NODE_ID + "@" + controller);
        set("auto.create.topics.enable", false);
        for (String topic : List.of("offsets.topic", "transaction.state.log", "share.coordinator.state.topic")) {
            set(topic + ".replication.factor", 1);
            set(topic + ".num.partitions", 1);
        }
        set("transaction.state.log.min.isr", 1);
        set("share.coordinator.state.topic.min.isr", 1);
    }

    private void login(String password) {
        set("listener.security.protocol.map", CLIENTS + ":SASL_PLAINTEXT," + CONTROLLER + ":SASL_PLAINTEXT");
        set("sasl.enabled.mechanisms", "PLAIN");
        set("sasl.mechanism.inter.broker.protocol", "PLAIN");
        set("sasl.mechanism.controller.protocol", "PLAIN");
        String login = "org.apache.kafka.common.security.plain.PlainLoginModule required "
                + "username=\"%1$s\" password=\"%2$s\" user_%1$s=\"%2$s\";".formatted(USER, password);
        for (String listener : List.of(CLIENTS, CONTROLLER)) {
            set("listener.name." + listener.toLowerCase(Locale.ROOT) + ".plain.sasl.jaas.config", login);
        }
    }

    private void storage(Path logs) {
        set("log.dirs", logs);
        // With no replica to fall back on, a write is safe only once it is on the disk.
        set("log.flush.interval.messages", 1);
        set("log.segment.bytes", 64 * MIB);
        set("log.index.size.max.bytes", 256 * KIB);
        // These two logs are read back at every start.
        set("offsets.topic.segment.bytes", 4 * MIB);
        set("metadata.log.segment.bytes", 8 * MIB);
        set("metadata.max.retention.bytes", 16 * MIB);
        set("metadata.max.idle.interval.ms", 0);
    }

    // By default the first check comes later than a short run lasts.
    private void retention() {
        // Topics that expire say when their segments close. The others would gain four files with every run.
        set("log.roll.ms", Duration.ofDays(365).toMillis());
        set("log.initial.task.delay.ms", 1000);
        set("log.retention.check.interval.ms", Duration.ofSeconds(2).toMillis());
        set("log.segment.delete.delay.ms", 1000);
    }

    private void smallFootprint() {
        set("log.cleaner.dedupe.buffer.size", 4 * MIB);
        set("num.network.threads", 2);
        set("num.io.threads", 2);
        set("background.threads", 2);
        set("group.coordinator.threads", 1);
    }

    private void quickStart() {
        set("group.initial.rebalance.delay.ms", 0);
        // After a crash the broker must outwait its own former session.
        set("broker.session.timeout.ms", 2000);
        set("broker.heartbeat.interval.ms", 250);
        set("server.max.startup.time.ms", Duration.ofMinutes(10).toMillis());
    }

    private void set(String key, Object value) {
        properties.setProperty(key, value.toString());
    }
}
