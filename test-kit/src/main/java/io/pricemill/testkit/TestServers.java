package io.pricemill.testkit;

import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.jspecify.annotations.Nullable;
import org.testcontainers.DockerClientFactory;

/** One PostgreSQL server and one Kafka broker for a test JVM, each started when it is first asked for. */
public final class TestServers {
    private static final Servers SERVERS =
            DockerClientFactory.instance().isDockerAvailable() ? new ContainerServers() : new EmbeddedServers();

    private static @Nullable DatabaseAddress server;
    private static @Nullable BrokerAddress broker;
    private static int databases;

    private TestServers() {}

    /** An empty database that no other test has. The server allows 60 connections in all, so close pools. */
    public static synchronized DatabaseAddress newDatabase() {
        if (server == null) {
            server = SERVERS.startDatabase();
        }
        databases++;
        String name = "test_" + databases;
        try (Connection connection = DriverManager.getConnection(server.url(), server.user(), server.password());
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
        } catch (SQLException e) {
            throw new IllegalStateException("Could not create a database on " + server, e);
        }
        String url = server.url().replaceFirst("/[^/]*$", "/" + name);
        return new DatabaseAddress(url, server.user(), server.password());
    }

    /** The broker that all tests share, so each needs topics and groups of its own. It creates no topic unasked. */
    public static synchronized BrokerAddress broker() {
        if (broker == null) {
            broker = SERVERS.startBroker();
        }
        return broker;
    }
}
