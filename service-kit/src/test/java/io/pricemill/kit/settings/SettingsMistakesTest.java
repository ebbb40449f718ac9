package io.pricemill.kit.settings;

import static io.pricemill.kit.settings.Configuration.CONTACT;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsMistakesTest {
    private final Configuration configuration;

    SettingsMistakesTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @Test
    void allMistakesAreReportedInFileOrderWithPlacePathAndCure() {
        configuration.refusal("""
                shops:
                  - id: alder
                    ulr: https://alder.example
                crawl:
                  delay: 2
                """).isEqualTo("""
                pricemill.yml:1:1: contact: this is required. \
                Tell shops how to reach you, with a line like "contact: mailto:ops@example.com".
                pricemill.yml:2:5: shops[0].url: this is required. \
                Give the shop's address, like "url: https://shop.example".
                pricemill.yml:3:5: shops[0].ulr: unknown key. Did you mean url?
                pricemill.yml:5:10: crawl.delay: "2" has no unit, so it could be seconds or milliseconds. \
                Write a number and a unit, such as 100ms, 2s, 1.5s, 5m or 1h.""");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            gate: {colour: red}            | gate.colour           | The keys here are: min-ratio, min-peak-ratio
            gate: {min-id-ratio: 50}       | gate.min-id-ratio     | 0.8 or 80%
            gate: {move-factor: 0.8}       | gate.move-factor      | covers falls too
            gate: {move-factor: 1}         | gate.move-factor      | above 1
            gate: {move-ratio: 0}          | gate.move-ratio       | set move-factor to off
            gate: {accept-after: 2d}       | gate.accept-after     | a number of runs
            gate: {accept-after: -1}       | gate.accept-after     | or write off
            gate: {min-ratio: 80}          | gate.min-ratio        | 0.8 or 80%
            gate: {min-ratio: -0.1}        | gate.min-ratio        | from 0 to 1
            gate: 0.8                      | gate                  | found plain text
            gate: {min-ratio: 1, MIN_RATIO: 1} | gate.MIN_RATIO    | duplicate key
            gate: {min-ratio:1}            | gate.min-ratio:1      | space after
            gate: &g {<<: *g}              | gate                  | merges itself
            gate: {<<: 1}                  | gate                  | merges only sections
            gate: {[a]: 1}                 | gate                  | one word
            crawl: {delay: 2h}             | crawl.delay           | at most 1h
            crawl: {delay: -1s}            | crawl.delay           | not a duration
            crawl: {delay: 2 weeks}        | crawl.delay           | unknown unit
            crawl: {delay: [1s]}           | crawl.delay           | found a list
            crawl: {delay: ""}             | crawl.delay           | is empty
            crawl: {timeout: 0s}           | crawl.timeout         | at least 1ms
            crawl: {max-requests: 0}       | crawl.max-requests    | from 1 to
            crawl: {max-requests: 20.000}  | crawl.max-requests    | digits only
            crawl: {retry-waits: [1s, ~]}  | crawl.retry-waits[1]  | is empty
            alerts: {silence: 14s}         | alerts.silence        | at least 15s
            alerts: {discord: !env HOOK}   | alerts.discord        | ${NAME}
            schedule: {zone: Asia/Seol}    | schedule.zone         | Did you mean Asia/Seoul?
            schedule: {at: [24:00]}        | schedule.at[0]        | 00:00 to 23:59
            schedule: {at: []}             | schedule.at           | the list is empty
            site: {currency: dollars}      | site.currency         | ISO 4217
            site: {language: English}      | site.language         | language code
            site: {folder: .}              | site.folder           | folder of its own
            site: {folder: ~/www}          | site.folder           | ${HOME}
            site: {url: "http://a.example?b"} | site.url           | has a query
            """)
    void aBadSettingIsOneMistake(String line, String path, String words) {
        configuration
                .refusalWith(line)
                .startsWith("pricemill.yml:1:")
                .contains(": " + path + ": ", words)
                .hasLineCount(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                                               | there are no shops
            ~                                                                | List at least one shop
            [https://a.example]                                              | The keys here are: id, url
            [{id: -a, url: http://a.example}]                                | no hyphen or dot first
            [{id: a/b, url: http://a.example}]                               | cannot be a shop
            [{id: É, url: http://a.example}, {id: é, url: http://b.example}] | duplicate of the id on line 2
            [{id: a, url: http://a.example, platform: shopfy}]               | Did you mean shopify?
            [{id: a, url: http://a.example, delay: 1s, crawl: {delay: 2s}}]  | Keep only one
            """)
    void aBadListOfShopsIsOneMistake(String shops, String words) {
        configuration
                .refusal(CONTACT + "shops: " + shops)
                .startsWith("pricemill.yml:2:")
                .contains(words)
                .hasLineCount(1);
    }

    @Test
    void anIdHasAtMost64Characters() {
        String yaml = CONTACT + "shops: [{url: https://a.example, id: %s}]";

        assertThat(configuration.load(yaml.formatted("a".repeat(64))).shops()).hasSize(1);
        configuration.refusal(yaml.formatted("a".repeat(65))).contains("up to 64");
    }

    @Test
    void aMissingOrEmptyFileIsAnsweredWithAConfigurationThatWorks() {
        configuration.refusal().contains("pricemill.yml does not exist", SettingsText.MINIMAL);
        configuration.refusal("# nothing yet\n").contains("is empty", SettingsText.MINIMAL);

        String example = SettingsText.MINIMAL.substring(SettingsText.MINIMAL.indexOf("contact:"));
        assertThat(configuration.load(example).shops()).hasSize(1);
    }

    @Test
    void aFolderIsNoConfiguration() throws IOException {
        Files.createDirectory(configuration.file());

        configuration.refusal().contains("is a folder");
    }

    @Test
    void brokenYamlGetsItsPlaceAndACure() {
        configuration.refusalWith("crawl:\n\tdelay: 1s").contains("pricemill.yml:2:1:", "Replace the tabs");
        configuration.refusalWith("site:\n  title: \"Scent").contains("begins on line 2", "Close the quotation mark");
        configuration.refusalWith("site:\n  title: Scent: prices").contains("pricemill.yml:2:15:", "in quotes");
        configuration.refusalWith("site: {folder: \"C:\\www\"}").contains("single quotes");
        configuration.refusalWith("site: {title: \"\\UFFFFFFFF\"}").contains("single quotes");
        configuration.refusalWith("site: {}\n---").contains("pricemill.yml:2:1:", "one document");
        configuration.refusalWith("site:\n  title: a\u0007").contains("pricemill.yml:2:11:", "U+0007");
    }

    @Test
    void whatCameAlongFromAWebPageIsNamed() {
        configuration.refusalWith("```yaml").contains("Remove the ``` lines");
        configuration.refusalWith("site:\u00A0{}").contains("Line 1 has a no-break space in column 6");
    }

    @Test
    void anotherEncodingIsRefusedWhereItShows() throws IOException {
        Files.writeString(configuration.file(), CONTACT + "site: {title: Café}", StandardCharsets.ISO_8859_1);

        configuration.refusal().contains("pricemill.yml:2:18:", "UTF-8");
    }

    @Test
    void inputPastALimitIsRefused() {
        configuration.refusalWith("#".repeat(1024 * 1024)).contains("larger than 1 MiB");
        configuration.refusalWith("site: " + "[".repeat(10_000)).contains("20 levels");
        configuration.refusalWith("site: {title: " + "a".repeat(5000) + "}").contains("2000 characters");
        configuration
                .refusalWith("crawl: {retry-waits: [" + "1s,".repeat(21) + "]}")
                .contains("more than 20 items");
    }

    @Test
    void mergesThatMultiplyAreRefused() {
        var yaml = new StringBuilder("x-0: &m0 {delay: 1s}\n");
        for (int level = 1; level <= 40; level++) {
            yaml.append("x-%1$s: &m%1$s {<<: [*m%2$s, *m%2$s]}\n".formatted(level, level - 1));
        }

        configuration.refusalWith(yaml + "crawl: *m40").contains("more than 200 keys");
    }
}
