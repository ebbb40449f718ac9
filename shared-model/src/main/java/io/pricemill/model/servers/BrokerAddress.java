package io.pricemill.model.servers;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A Kafka cluster.
 *
 * @param servers {@code host:port}, separated by commas
 * @param password with {@code user}, a SASL/PLAIN login; null where the broker asks for none
 */
public record BrokerAddress(
        String servers, String user, @Nullable String password) {

    /** The settings that every Kafka client needs to connect. */
    public Map<String, Object> clientProperties() {
        if (password == null) {
            return Map.of("bootstrap.servers", servers);
        }
        String login = "org.apache.kafka.common.security.plain.PlainLoginModule required username=%s password=%s;"
                .formatted(quoted(user), quoted(password));
        return Map.ofEntries(
                Map.entry("bootstrap.servers", servers),
                Map.entry("security.protocol", "SASL_PLAINTEXT"),
                Map.entry("sasl.mechanism", "PLAIN"),
                Map.entry("sasl.jaas.config", login));
    }

    private static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    @Override
    public String toString() {
        return servers;
    }
}
