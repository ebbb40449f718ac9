package io.pricemill.kit.settings;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Fills in {@code ${NAME}} after parsing, so that no variable's value is ever read as YAML. */
final class Variables {
    // Private-use characters, which stand in for the braces while the file is parsed.
    private static final char OPEN = '\uF8F0';
    private static final char CLOSE = '\uF8F1';
    private static final Pattern TYPED = Pattern.compile("\\$\\{(\\w+)}");
    private static final Pattern SHIELDED = Pattern.compile("\\$" + OPEN + "(\\w+)" + CLOSE);

    /** For text that is not from the file, where {@code ${NAME}} means only itself. */
    static final Variables OFF = new Variables(Map.of());

    private final Map<String, String> environment;
    private final Predicate<String> needed;

    Variables(Map<String, String> environment) {
        this(environment, path -> true);
    }

    Variables(Map<String, String> environment, Predicate<String> needed) {
        this.environment = environment;
        this.needed = needed;
    }

    boolean areOff() {
        return this == OFF;
    }

    /** Whether a variable that is not set is a mistake under this key. */
    boolean mustBeSetAt(String path) {
        return needed.test(path);
    }

    /** Keeps a reference's braces from ending a {@code { flow: map }}. Every column stays where it was. */
    static String shield(String yaml) {
        return TYPED.matcher(yaml).replaceAll("\\$" + OPEN + "$1" + CLOSE);
    }

    static String asTyped(String scalar) {
        return SHIELDED.matcher(scalar).replaceAll("\\${$1}");
    }

    static List<String> namesIn(String typed) {
        return TYPED.matcher(typed)
                .results()
                .map(match -> match.group(1))
                .distinct()
                .toList();
    }

    static boolean hasMalformedReference(String typed) {
        return TYPED.matcher(typed).replaceAll("").contains("${");
    }

    List<String> unsetIn(String typed) {
        return namesIn(typed).stream()
                .filter(name -> !environment.containsKey(name))
                .toList();
    }

    String fillIn(String typed) {
        return areOff() ? typed : TYPED.matcher(typed).replaceAll(this::replacement);
    }

    private String replacement(MatchResult reference) {
        return Matcher.quoteReplacement(environment.getOrDefault(reference.group(1), ""));
    }
}
