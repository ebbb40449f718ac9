package io.pricemill.kit.settings;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The {@code matching} section. An alias is a list of spellings, or a name with its other spellings under it. */
final class MatchingReader {
    private static final int MOST_ALIASES = 10_000;
    private static final int MOST_SPELLINGS = 50;
    private static final int LONGEST_SPELLING = 100;
    private static final String CURE = "Write \"aliases: [[Chanel, 샤넬]]\", or \"Chanel: 샤넬\" on a line under aliases.";

    private MatchingReader() {}

    static MatchingSettings read(Field field) {
        List<List<String>> aliases = new ArrayList<>();
        for (Field item : field.section(List.of("aliases")).get("aliases").items(MOST_ALIASES)) {
            if (item.isSection()) {
                item.entries(MOST_ALIASES).forEach(entry -> aliases.add(named(item, entry)));
            } else {
                aliases.add(spellings(item, 2));
            }
        }
        return new MatchingSettings(List.copyOf(aliases));
    }

    private static List<String> named(Field section, Entries.Entry entry) {

        Stream<String> name = section.child(entry.label(), entry.key()).as(MatchingReader::spelling).stream();
        List<String> others = spellings(section.child(entry.label(), entry.value()), 1);
        return Stream.concat(name, others.stream()).toList();
    }

    private static List<String> spellings(Field field, int fewest) {
        if (field.items(Integer.MAX_VALUE).size() < fewest) {
            field.report("an alias needs two or more spellings of one name. " + CURE);
            return List.of();
        }
        return field.listOf(MOST_SPELLINGS, MatchingReader::spelling).orElseThrow();
    }

    private static String spelling(String text) {
        if (text.length() > LONGEST_SPELLING) {
            throw new BadValue("is longer than " + LONGEST_SPELLING + " characters. Write only the name.");
        }
        if (text.codePoints().noneMatch(Character::isLetterOrDigit)) {
            throw new BadValue("has no letter or digit. Write a name as shops spell it.");
        }
        return text;
    }
}
