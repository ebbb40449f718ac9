package io.pricemill.kit.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleAccessTest {

    @ParameterizedTest
    @CsvSource({
        "ADDRESS,  0.0.0.0,             needs a password",
        "ADDRESS,  192.0.2.7,           an address of this machine",
        "HOSTS,    nas.example,         needs a password",
        "HOSTS,    https://nas.example, no https://",
        "PASSWORD, eleven long,         12 characters"
    })
    void refuses(String variable, String value, String cure) {
        var environment = new Environment(Map.of("PRICEMILL_CONSOLE_" + variable, value));

        assertThatThrownBy(() -> ConsoleAccess.from(environment))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining(cure)
                .hasMessageNotContaining(value);
    }

    @Test
    void takesAnyAddressWithAPasswordWhichItNeverShows() {
        ConsoleAccess access = ConsoleAccess.from(new Environment(Map.of(
                "PRICEMILL_CONSOLE_ADDRESS", "0.0.0.0",
                "PRICEMILL_CONSOLE_HOSTS", " NAS.local, console.example ",
                "PRICEMILL_CONSOLE_PASSWORD", "twelve chars")));

        assertThat(access.address().isAnyLocalAddress()).isTrue();
        assertThat(access.names()).containsExactly("nas.local", "console.example");
        assertThat(access.toString()).doesNotContain("twelve");
    }
}
