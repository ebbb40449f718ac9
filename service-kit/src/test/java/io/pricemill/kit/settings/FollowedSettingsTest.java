package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FollowedSettingsTest {
    private static final String ALDER = "  - { id: alder, url: https://alder.example }\n";
    private static final String BIRCH = "  - { id: birch, url: https://birch.example }\n";
    private static final String START = "contact: ops@example.com\nshops:\n";
    private static final String EVERY_KEY = """
            schedule: { zone: UTC, at: ["05:00", "17:00"] }
            site: { title: Scents, url: https://prices.example, deploy: { command: ./upload }, ping: https://ping.example/secret }
            images: { folder: pictures, url: https://pictures.example }
            alerts: { discord: https://discord.example/secret }
            watches: [{ brand: Chanel, restock: true }]
            matching: { aliases: [[Chanel, Shanel]] }
            rates: { ecb: off, fixed: [1 EUR = 1.08 USD], date: 2026-01-05 }
            """;

    @TempDir
    Path folder;

    private final Troubles troubles = new Troubles(Clock.systemUTC());
    private Runnable whileSettling = () -> {};
    private FollowedSettings settings;

    @BeforeEach
    void start() {
        startWith(START + ALDER);
    }

    @Test
    void shopsAreAddedChangedAndRemoved() {
        edit(START + ALDER + BIRCH);
        assertThat(settings.current().shopIds()).containsExactly("alder", "birch");

        edit(START + BIRCH + "crawl: { delay: 7s }\ngate: { min-ratio: 0.5 }");
        assertThat(settings.current().shopIds()).containsExactly("birch");
        assertThat(settings.shop("birch").orElseThrow().crawl().delay()).hasSeconds(7);
        assertThat(troubles.current()).isEmpty();
    }

    @Test
    void aShopIsLookedForInTheFileWithoutWaitingForThePoll() {
        write(START + ALDER + BIRCH);

        assertThat(settings.current().shop("birch")).isEmpty();
        assertThat(settings.shop("birch")).isPresent();
        assertThat(settings.shop("cedar")).isEmpty();

        write(START + ALDER.replace("alder.example", "mended.example"));

        assertThat(settings.shop("alder").orElseThrow().url()).hasHost("mended.example");
    }

    @Test
    void aPipeIsReadOnce() throws Exception {
        Files.delete(file());
        assertThat(new ProcessBuilder("mkfifo", file().toString()).start().waitFor())
                .isZero();
        CompletableFuture.runAsync(() -> write(START + BIRCH));
        settings = FollowedSettings.load(file(), Map.of(), List.of(), Service.MONITOR);

        assertThat(CompletableFuture.runAsync(new SettingsWatch(settings, troubles)::run))
                .succeedsWithin(Duration.ofMinutes(1));
        assertThat(settings.current().shopIds()).containsExactly("birch");
        assertThat(problems()).isEmpty();
    }

    @Test
    void aFileThatIsValidButStillBeingWrittenRemovesNoShop() {
        whileSettling = () -> write(START + BIRCH + ALDER);

        edit(START + BIRCH);

        assertThat(settings.current().shopIds()).containsExactly("alder");
        assertThat(settings.reread().shopIds()).containsExactly("birch", "alder");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", START, START + "  - { id: birch, ur", START + BIRCH + "dealy: 1s", START + BIRCH + BIRCH})
    void aBadFileKeepsTheLastGoodShopsAndIsReportedUntilItIsMended(String text) {
        edit(text);

        assertThat(settings.current().shopIds()).containsExactly("alder");
        assertThat(problems()).singleElement().asString().containsPattern("pricemill.yml:\\d+:\\d+");

        edit(START + ALDER);
        assertThat(problems()).isEmpty();
    }

    @Test
    void aDeletedFileKeepsTheShops() throws IOException {
        Files.delete(file());
        new SettingsWatch(settings, troubles).run();

        assertThat(settings.current().shopIds()).containsExactly("alder");
        assertThat(problems()).singleElement().asString().contains("does not exist");
    }

    @Test
    void otherKeysWaitForARestartAndAreNamedWithoutTheirValues() {
        edit(START + BIRCH + "site: { title: Scents }\nalerts: { discord: https://discord.example/secret }");

        assertThat(settings.current().shopIds()).containsExactly("birch");
        assertThat(settings.current().site().title()).isEqualTo("Prices");
        assertThat(problems())
                .singleElement()
                .asString()
                .contains("under alerts, site.")
                .doesNotContain("secret");

        edit(START + BIRCH);
        assertThat(problems()).isEmpty();
    }

    @Test
    void aCommentChangesNothingWhateverKeysAreSet() {
        startWith(START + ALDER + EVERY_KEY);
        Settings atStart = settings.current();

        edit("# A note\n" + START + ALDER + EVERY_KEY);

        assertThat(problems()).isEmpty();
        assertThat(settings.current()).isEqualTo(atStart).asString().doesNotContain("secret");
    }

    @Test
    void everyKeyIsEitherFollowedOrReported() {
        Set<String> covered = new HashSet<>(StartKeys.VALUES.keySet());
        covered.addAll(List.of("shops", "crawl", "gate"));

        assertThat(covered).containsExactlyInAnyOrderElementsOf(SettingsReader.KEYS);
    }

    @Test
    void shopIdsAreReadWithoutTheSecrets() {
        write(START + ALDER + BIRCH + "alerts:\n  discord: ${UNSET}");

        assertThat(ShopIds.read(file(), Map.of())).containsExactlyInAnyOrder("alder", "birch");
    }

    private void startWith(String text) {
        write(text);
        settings = new FollowedSettings(
                file(),
                each -> SettingsFile.parse(file(), each, new Variables(Map.of()), List.of()),
                Service.MONITOR,
                () -> whileSettling.run());
    }

    private void edit(String text) {
        write(text);
        new SettingsWatch(settings, troubles).run();
    }

    private List<String> problems() {
        return troubles.current().stream().map(Heartbeat.Trouble::problem).toList();
    }

    private Path file() {
        return folder.resolve("pricemill.yml");
    }

    private void write(String text) {
        try {
            Files.writeString(file(), text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
