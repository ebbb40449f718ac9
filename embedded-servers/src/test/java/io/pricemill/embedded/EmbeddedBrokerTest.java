package io.pricemill.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.pricemill.model.OperatorException;
import io.pricemill.model.servers.BrokerAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.errors.SaslAuthenticationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EmbeddedBrokerTest {
    @TempDir
    Path scratch;

    @Test
    void recordsSurviveARestartAndExpiredOnesLeaveTheDisk() throws Exception {
        Path folder = scratch.resolve("the shop's data");
        try (var broker = EmbeddedBroker.start(folder);
                Admin admin = Admin.create(broker.address().clientProperties())) {
            Notes.store(broker.address(), "kept");
            var pages = new NewTopic("pages", 1, (short) 1).configs(Map.of("retention.ms", "60000"));
            admin.createTopics(List.of(pages)).all().get();
            long yesterday = Instant.now().minus(Duration.ofDays(1)).toEpochMilli();
            Notes.send(broker.address(), new ProducerRecord<>("pages", 0, yesterday, "shop", "expired"));
        }

        try (var broker = EmbeddedBroker.start(folder)) {
            assertThat(Notes.read(broker.address())).isEqualTo("kept");
            await().atMost(Duration.ofSeconds(50))
                    .untilAsserted(() -> assertThat(folder.resolve("data/pages-0"))
                            .isDirectoryNotContaining("glob:**00000000000000000000.log*"));
        }
    }

    @Test
    void bothListenersRefuseAWrongPassword() throws Exception {
        try (var broker = EmbeddedBroker.start(scratch);
                Admin admin = Admin.create(broker.address().clientProperties())) {
            BrokerAddress right = broker.address();
            Map<String, Object> toBroker = new BrokerAddress(right.servers(), right.user(), "wrong").clientProperties();
            var controller =
                    admin.describeMetadataQuorum().quorumInfo().get().nodes().get(BrokerSettings.NODE_ID);
            var endpoint = controller.endpoints().get(0);
            Map<String, Object> toController = new HashMap<>(toBroker);
            toController.remove("bootstrap.servers");
            toController.put("bootstrap.controllers", endpoint.host() + ":" + endpoint.port());

            assertRefused(toBroker);
            assertRefused(toController);
        }
    }

    @Test
    void recordsSurviveAKilledJvmAndSoDoesAKilledFirstStart() throws Exception {
        Path folder = scratch.resolve("kafka");
        ChildJvm.killOnceExists("broker", folder, folder.resolve("password"));
        ChildJvm.killOnceExists("broker", folder, folder.resolve("data/__cluster_metadata-0/quorum-state"));
        ChildJvm.killOnceStored("broker", folder);

        try (var broker = EmbeddedBroker.start(folder)) {
            assertThat(Notes.read(broker.address())).isEqualTo(ChildJvm.VALUE);
        }
    }

    @Test
    void aDamagedFolderIsReportedWithACure() throws Exception {
        Files.createDirectory(scratch.resolve("data"));

        assertThatThrownBy(() -> EmbeddedBroker.start(scratch))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("meta.properties", "move it away");
    }

    private static void assertRefused(Map<String, Object> client) {
        try (Admin admin = Admin.create(client)) {
            assertThatThrownBy(() -> admin.describeCluster().nodes().get())
                    .hasCauseInstanceOf(SaslAuthenticationException.class);
        }
    }
}
