package io.pricemill.kit.runtime;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.util.Map;
import java.util.Optional;

/** The {@code PRICEMILL_} variables. An empty one counts as unset. */
public record Environment(Map<String, String> variables) {
    private static final String DEFAULT_USER = "pricemill";
    private static final int HIGHEST_PORT = 65_535;

    public Optional<String> get(String name) {
        return Optional.ofNullable(variables.get("PRICEMILL_" + name)).filter(value -> !value.isBlank());
    }

    /** An existing PostgreSQL database, if one is named. */
    public Optional<DatabaseAddress> database() {
        return get("DATABASE_URL")
                .map(url -> new DatabaseAddress(
                        jdbcUrl(url),
                        get("DATABASE_USER").orElse(DEFAULT_USER),
                        get("DATABASE_PASSWORD").orElse("")));
    }

    /** An existing Kafka cluster, if one is named. */
    public Optional<BrokerAddress> broker() {
        return get("KAFKA_SERVERS")
                .map(servers -> new BrokerAddress(
                        servers,
                        get("KAFKA_USER").orElse(DEFAULT_USER),
                        get("KAFKA_PASSWORD").orElse(null)));
    }

    /** The HTTP port, if one is named; 0 means any. */
    public Optional<Integer> port() {
        return get("PORT").map(port -> {
            if (!port.matches("\\d{1,5}") || Integer.parseInt(port) > HIGHEST_PORT) {
                throw new UsageException("PRICEMILL_PORT must be a port number, such as 8470.");
            }
            return Integer.valueOf(port);
        });
    }

    private static String jdbcUrl(String url) {
        if (!url.startsWith("jdbc:postgresql:") || url.replaceFirst("\\?.*", "").contains("@")) {
            throw new UsageException("PRICEMILL_DATABASE_URL must look like jdbc:postgresql://HOST:5432/DATABASE."
                    + " Give the login in PRICEMILL_DATABASE_USER and PRICEMILL_DATABASE_PASSWORD.");
        }
        return url;
    }

    @Override
    public String toString() {
        return "Environment[values hidden]";
    }
}
