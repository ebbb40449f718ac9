package io.pricemill.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.OperatorException;
import java.nio.file.Path;
import java.util.Properties;
import kafka.server.KafkaConfig;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HostSystemTest {
    @ParameterizedTest
    @CsvSource({
        "Linux, amd64, LINUX_X86_64",
        "Linux, aarch64, LINUX_ARM64",
        "Mac OS X, x86_64, MACOS",
        "Mac OS X, aarch64, MACOS",
        "Windows 11, amd64, WINDOWS",
        "Windows Server 2022, aarch64, WINDOWS",
        "Linux, riscv64, OTHER",
        "FreeBSD, amd64, OTHER"
    })
    void isToldFromJavasNames(String name, String architecture, HostSystem expected) {
        assertThat(HostSystem.of(name, architecture)).isEqualTo(expected);
    }

    @Test
    void aSystemWithoutPostgresIsToldToBringAServer(@TempDir Path folder) {
        assertThatThrownBy(() -> PostgresArchive.unpackInto(ServerFolder.open(folder, ""), HostSystem.OTHER))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining("PRICEMILL_DATABASE_URL");
    }

    @Test
    void eachShellHasItsOwnSpecialCharacters() {
        assertThat(HostSystem.WINDOWS.shellCharacters()).contains("%").doesNotContain("$");
        assertThat(HostSystem.MACOS.shellCharacters()).contains("$").doesNotContain("%");
    }

    @Test
    void onlyMacosAsksForAFullSync() {
        assertThat(HostSystem.values())
                .filteredOn(system -> system.postgresSettings().contains("wal_sync_method=fsync_writethrough"))
                .containsExactly(HostSystem.MACOS);
    }

    @Test
    void onlyWindowsKeepsEverySegmentBySettingsThatKafkaKnows() {
        Properties settings = BrokerSettings.of(Path.of("logs"), 1, 2, "password");
        settings.putAll(HostSystem.WINDOWS.brokerSettings());

        KafkaConfig config = KafkaConfig.fromProps(settings, false);

        assertThat(HostSystem.WINDOWS.brokerSettings())
                .allSatisfy((key, value) -> assertThat(config.values().get(key)).hasToString(value));
        assertThat(HostSystem.values())
                .filteredOn(system -> !system.brokerSettings().isEmpty())
                .containsExactly(HostSystem.WINDOWS);
    }
}
