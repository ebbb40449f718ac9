package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.apache.kafka.common.Uuid;
import org.springframework.util.FileSystemUtils;

/** Kafka's own main class, set up from the variables that the official image reads. */
public final class BrokerProcess implements AutoCloseable {
    /** The image, too, gives a new disk the id that the old one had. */
    private final Uuid cluster = Uuid.randomUuid();

    private final Path folder;
    private final Path disk;
    private final Path properties;
    private volatile Program program;

    BrokerProcess(Path folder, Map<String, String> environment) throws Exception {
        this.folder = folder;
        disk = Path.of(environment.get("KAFKA_LOG_DIRS"));
        properties = folder.resolve("server.properties");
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
        replaceDisk();
        start();
    }

    /** The newest broker process. */
    public Program program() {
        return program;
    }

    /** Returns before the broker answers. */
    public void start() throws IOException {
        program = Program.labelledJava(folder, "kafka-", "kafka.Kafka", properties.toString());
    }

    /** Gives a broker that is not running an empty disk. */
    public void replaceDisk() throws Exception {
        FileSystemUtils.deleteRecursively(disk);
        String id = "--cluster-id=" + cluster;
        Program.java(folder, "kafka.tools.StorageTool", "format", id, "--config", properties.toString())
                .exitsWith(0);
    }

    @Override
    public void close() throws InterruptedException {
        program.close();
    }
}
