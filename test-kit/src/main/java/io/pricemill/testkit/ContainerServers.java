package io.pricemill.testkit;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import org.testcontainers.kafka.KafkaContainer;
import org.testcontainers.postgresql.PostgreSQLContainer;

/** The official images. Testcontainers removes them when the JVM ends, however it ends. */
final class ContainerServers implements Servers {
    @Override
    public DatabaseAddress startDatabase() {
        PostgreSQLContainer postgres = new PostgreSQLContainer("postgres:17.11")
                .withEnv("POSTGRES_INITDB_ARGS", "--locale-provider=builtin --locale=C.UTF-8");
        postgres.start();
        return new DatabaseAddress(postgres.getJdbcUrl(), postgres.getUsername(), postgres.getPassword());
    }

    @Override
    public BrokerAddress startBroker() {
        KafkaContainer kafka =
                new KafkaContainer("apache/kafka:4.4.0").withEnv("KAFKA_AUTO_CREATE_TOPICS_ENABLE", "false");
        kafka.start();
        return new BrokerAddress(kafka.getBootstrapServers(), "", null);
    }
}
