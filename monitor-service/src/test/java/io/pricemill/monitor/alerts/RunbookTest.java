package io.pricemill.monitor.alerts;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Finds each alert in the monitor's sources, so that a new one cannot be added without its entry in the runbook. */
class RunbookTest {
    private static final Pattern TITLE_ARGUMENT =
            Pattern.compile("new Alert\\(\\s*((?:\"[^\"]*\"|\\([^()]*\\)|[^,\"(])+)");
    private static final Pattern LITERAL = Pattern.compile("\"([^\"]*)\"");

    /** These pass on the titles of other alerts. Price alerts are news, and no trouble. */
    private static final Set<String> WITH_NO_TITLES_OF_THEIR_OWN =
            Set.of("Alert.java", "AlertBook.java", "Bulletins.java", "Tracked.java");

    @Test
    void everyAlertHasAHeading() throws IOException {
        List<String> headings = Files.readAllLines(Path.of("../docs/runbook.md")).stream()
                .filter(line -> line.startsWith("### "))
                .toList();

        assertThat(titles())
                .contains("Site deploy failed", "The %s has trouble %s", "finds no offer", "SHOP: run stuck")
                .allSatisfy(title -> assertThat(headings)
                        .as("a heading of docs/runbook.md for \"%s\"", title)
                        .anyMatch(heading -> Stream.of(title.split("%[sd]")).allMatch(heading::contains)));
    }

    private static List<String> titles() throws IOException {
        List<String> titles = new ArrayList<>();
        Stream.of(ShopTrouble.values()).forEach(trouble -> titles.add(trouble.titleFor("SHOP")));
        try (Stream<Path> sources = Files.walk(Path.of("src/main/java"))) {
            for (Path source : sources.filter(Files::isRegularFile).toList()) {
                TITLE_ARGUMENT
                        .matcher(Files.readString(source))
                        .results()
                        .forEach(argument -> titles.addAll(wordsOf(argument.group(1), source)));
            }
        }
        return titles;
    }

    private static List<String> wordsOf(String argument, Path source) {
        if (argument.startsWith("ShopTrouble.")
                || WITH_NO_TITLES_OF_THEIR_OWN.contains(source.getFileName().toString())) {
            return List.of();
        }
        List<String> words =
                LITERAL.matcher(argument).results().map(found -> found.group(1)).toList();
        assertThat(words).as("the title's words in %s: %s", source, argument).isNotEmpty();
        return words;
    }
}
