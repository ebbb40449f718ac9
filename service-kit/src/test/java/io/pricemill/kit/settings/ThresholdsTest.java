package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ThresholdsTest {
    private Configuration configuration;

    @BeforeEach
    void open(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            zone: Asia/Seoul                      | PT14H30M | PT17H    | PT20H
            zone: UTC, at: ["06:00"]              | PT24H    | PT26H30M | PT29H30M
            zone: Europe/Berlin, at: ["06:00"]    | PT25H    | PT27H30M | PT30H30M
            zone: Asia/Seoul, heal-after: 15h     | PT14H30M | PT15H    | PT18H
            """)
    void defaultsFollowFromTheLongestGap(String schedule, Duration gap, Duration heal, Duration stale) {
        assertThat(thresholds("schedule: { " + schedule + " }")).isEqualTo(new Thresholds(gap, heal, stale));
    }

    @Test
    void aShopsHoursWidenItsGap() {
        assertThat(thresholds("schedule: { zone: UTC }\ncrawl: { hours: 01:00-03:00 }")
                        .longestGap())
                .isEqualTo(Duration.ofHours(24));
    }

    @Test
    void aThresholdThatAHealthyShopWouldReachIsRefusedWithTheReason() {
        configuration
                .refusalWith("schedule: { zone: UTC, heal-after: 14h }")
                .contains("pricemill.yml:1:36", "schedule.heal-after: 14h would be reached when all is well")
                .contains("crawls start up to 14h30m apart", "Write more than 14h30m");
        configuration
                .refusalWith("schedule: { zone: UTC }\nalerts: { stale-after: 14h }")
                .contains("alerts.stale-after: 14h would be reached when all is well", "Write more than 17h");
    }

    @Test
    void theReasonNamesDaylightSavingOrAShopsHours() {
        configuration
                .refusalWith("schedule: { zone: Europe/Berlin, at: ['06:00'], heal-after: 25h }")
                .contains("25h apart with daylight saving");
        configuration
                .refusalWith("schedule: { zone: UTC, heal-after: 17h }\ncrawl: { hours: 01:00-03:00 }")
                .contains("the crawls of alder, within its hours 01:00-03:00 UTC, start up to 24h apart");
    }

    @Test
    void anAlertBeforeHealingIsRefused() {
        configuration
                .refusalWith("schedule: { zone: UTC }\nalerts: { stale-after: 16h }")
                .contains("16h leaves no time for healing, which starts after 17h");
    }

    @Test
    void incidentsTakeTheirOwnTimes() {
        Settings settings = configuration.loadWith("alerts: { stale-after: 2d, stuck-after: 6h, remind-every: 7d }");

        assertThat(settings.alerts().incidents())
                .isEqualTo(new IncidentSettings(Duration.ofDays(2), Duration.ofHours(6), Duration.ofDays(7)));
    }

    private Thresholds thresholds(String lines) {
        Settings settings = configuration.loadWith(lines);
        return Thresholds.of(settings, settings.shops().get(0));
    }
}
