package io.pricemill.publisher.deploy.command;

import io.pricemill.model.PlainText;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Makes a command's output fit for the log and for an alert. */
final class Quotation {
    private static final int LONGEST = 800;

    /** Any variable may be a secret. Only a short value under an innocent name is left, or little could be read. */
    private static final int SHORTEST_HIDDEN = 8;

    private static final Pattern SECRET_NAME = Pattern.compile("(?i)TOKEN|SECRET|PASS|KEY|WEBHOOK|CREDENTIAL");
    private static final Pattern LOGIN_IN_ADDRESS = Pattern.compile("(?<=://)[^/\\s@]+@");
    private static final Pattern COLOUR = Pattern.compile("\\e\\[[\\d;]*[A-Za-z]");

    private Quotation() {}

    /** A sentence with the output's end, in which each variable's name stands for its value. */
    static String of(String output, Map<String, String> environment) {
        String plain = withNamesForValues(COLOUR.matcher(output).replaceAll(""), environment);
        String line = PlainText.oneLine(LOGIN_IN_ADDRESS.matcher(plain).replaceAll("…@"), Integer.MAX_VALUE);
        if (line.isEmpty()) {
            return "It printed nothing.";
        }
        int excess = line.codePointCount(0, line.length()) - LONGEST;
        return "It printed: " + (excess > 0 ? "…" + line.substring(line.offsetByCodePoints(0, excess)) : line);
    }

    private static String withNamesForValues(String text, Map<String, String> environment) {
        Map<String, String> namesByValue = new HashMap<>();
        environment.forEach((name, value) -> {
            int shortest = SECRET_NAME.matcher(name).find() ? 1 : SHORTEST_HIDDEN;
            if (value.strip().length() >= shortest) {
                namesByValue.put(value.strip(), name);
            }
        });
        if (namesByValue.isEmpty()) {
            return text;
        }
        String longestFirst = namesByValue.keySet().stream()
                .sorted(Comparator.comparingInt(String::length).reversed())
                .map(Pattern::quote)
                .collect(Collectors.joining("|"));
        return Pattern.compile(longestFirst)
                .matcher(text)
                .replaceAll(value -> Matcher.quoteReplacement("$" + namesByValue.get(value.group())));
    }
}
