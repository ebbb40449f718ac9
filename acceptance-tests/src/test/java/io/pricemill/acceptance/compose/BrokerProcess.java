package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.common.Uuid;

/** Kafka's own main class, set up from the variables that the official image reads. */
final class BrokerProcess {
    private BrokerProcess() {}

    static Program start(Path folder, Map<String, String> environment) throws Exception {
        Path properties = folder.resolve("server.properties");
        Files.write(
                properties,
                environment.entrySet().stream()
                        .filter(variable -> !variable.getKey().endsWith("_OPTS"))
                        .map(variable -> variable.getKey()
                                        .substring("KAFKA_".length())
                                        .toLowerCase(Locale.ROOT)
                                        .replace('_', '.')
                                + "=" + variable.getValue())
                        .toList());
        String cluster = "--cluster-id=" + Uuid.randomUuid();
        Program.java(folder, "kafka.tools.StorageTool", "format", cluster, "--config", properties.toString())
                .exitsWith(0);
        return Program.java(folder, "kafka.Kafka", properties.toString());
    }
}
