package io.pricemill.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import io.pricemill.model.servers.DatabaseAddress;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.apache.kafka.clients.admin.Admin;
import org.junit.jupiter.api.Test;

class TestServersTest {
    @Test
    void eachNewDatabaseIsEmpty() throws SQLException {
        createTable(TestServers.newDatabase());

        assertThatCode(() -> createTable(TestServers.newDatabase())).doesNotThrowAnyException();
    }

    @Test
    void everyCallerGetsTheSameRunningBroker() throws Exception {
        assertThat(TestServers.broker()).isEqualTo(TestServers.broker());
        try (Admin admin = Admin.create(TestServers.broker().clientProperties())) {
            assertThat(admin.describeCluster().nodes().get()).hasSize(1);
        }
    }

    private static void createTable(DatabaseAddress database) throws SQLException {
        try (var connection = DriverManager.getConnection(database.url(), database.user(), database.password())) {
            connection.createStatement().execute("create table offers (id text)");
        }
    }
}
