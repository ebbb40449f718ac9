package io.pricemill.kit.settings;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MatchingSettingsTest {
    private final Configuration configuration;

    MatchingSettingsTest(@TempDir Path folder) {
        configuration = new Configuration(folder);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[[Chanel, 샤넬], [4711, Echt Kölnisch, 포세븐]]",
                "{Chanel: 샤넬, 4711: [Echt Kölnisch, 포세븐]}",
                "[Chanel: [샤넬], [4711, Echt Kölnisch, 포세븐]]"
            })
    void aliasesAreListsOrNamesWithTheirOtherSpellings(String aliases) {
        assertThat(read(aliases)).containsExactly(List.of("Chanel", "샤넬"), List.of("4711", "Echt Kölnisch", "포세븐"));
    }

    @Test
    void aTableOfAliasesMayHaveMoreKeysThanOtherSections() {
        String table = IntStream.range(0, 500)
                .mapToObj(number -> "a" + number + ": b" + number)
                .collect(joining(", ", "{", "}"));

        assertThat(read(table)).hasSize(500);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {aliases: [Chanel, 샤넬]}          | matching.aliases[0]     | two or more spellings
            {aliases: Chanel}                | matching.aliases        | two or more spellings
            {aliases: [[a, b], ~]}           | matching.aliases[1]     | two or more spellings
            {aliases: {Chanel: }}            | matching.aliases.Chanel | two or more spellings
            {aliases: [[Chanel, '--']]}      | matching.aliases[0][1]  | no letter or digit
            {aliases: [[Chanel, [a, b]]]}    | matching.aliases[0][1]  | expected one value
            {aliases: {Dior: a, dior: b}}    | matching.aliases.dior   | duplicate key
            {aliases: &self {<<: *self}}     | matching.aliases        | merges itself
            {aliasses: []}                   | matching.aliasses       | Did you mean aliases?
            """)
    void aMistakeIsRefusedWithItsPlaceAndTheCure(String section, String path, String cure) {
        configuration.refusalWith("matching: " + section).contains("pricemill.yml:1:", path, cure);
    }

    private List<List<String>> read(String aliases) {
        return configuration
                .loadWith("matching: {aliases: " + aliases + "}")
                .matching()
                .aliases();
    }
}
