package io.pricemill.monitor.console;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.ConsoleAccess;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PasswordTest {
    private static final String PASSWORD = "{noop}긴 비밀번호: long enough";

    @Test
    void everythingButHealthAndMetricsNeedsThePasswordAndGuessingIsSlow(@TempDir Path folder) throws IOException {
        try (var console = new RunningConsole(folder, new ConsoleAccess(null, PASSWORD, List.of("nas.example")))) {
            String operator = login("operator", PASSWORD);
            assertThat(console.get("/").head()).contains("401", "WWW-Authenticate: Basic");
            assertThat(console.post("/api/shops/alder/pause", "").status()).isEqualTo(401);
            assertThat(console.get("/actuator/prometheus", "Host: monitor:8080").body())
                    .contains("pricemill_");

            assertThat(console.get("/", operator, "Host: NAS.example:443").status())
                    .isEqualTo(200);
            assertThat(console.get("/", operator, "Host: other.example").status())
                    .isEqualTo(403);
            String pause = "POST /api/shops/alder/pause";
            assertThat(console.ask(pause, "", operator).status()).isEqualTo(403);
            assertThat(console.eventTypes()).doesNotContain("shop-paused");
            assertThat(console.ask(pause, "", operator, RunningConsole.TOKEN[0], RunningConsole.TOKEN[1])
                            .status())
                    .isEqualTo(200);

            assertThat(console.get("/", login("admin", PASSWORD)).status()).isEqualTo(401);
            for (int guess = 2; guess <= 10; guess++) {
                assertThat(console.get("/", login("operator", "guess " + guess)).status())
                        .isEqualTo(401);
            }
            assertThat(console.get("/", operator).status()).isEqualTo(429);
            console.clock.advance(Duration.ofMinutes(1));
            assertThat(console.get("/", operator).status()).isEqualTo(200);
        }
    }

    private static String login(String user, String password) {
        return "Authorization: Basic " + Base64.getEncoder().encodeToString((user + ":" + password).getBytes(UTF_8));
    }
}
