package io.pricemill.publisher.preview;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A {@code _headers} file as Cloudflare Pages reads it, dropping in silence what is past its limits. */
final class HeaderRules {
    private static final int MOST_RULES = 100;
    private static final int LONGEST_LINE = 2000;
    private static final String UNSET = "! ";
    private static final Pattern PLACEHOLDER = Pattern.compile(":[A-Za-z]\\w*");

    private record Rule(Pattern paths, List<String> lines) {}

    private final List<Rule> rules = new ArrayList<>();

    HeaderRules(String file) {
        for (String line : file.lines().map(String::strip).toList()) {
            if (line.startsWith("#") || line.length() > LONGEST_LINE) {
                continue;
            }
            if (line.startsWith("/") || line.startsWith("https://")) {
                rules.add(new Rule(pathsOf(line), new ArrayList<>()));
            } else if (!rules.isEmpty()) {
                rules.get(rules.size() - 1).lines().add(line);
            }
        }
    }

    /** A rule's value replaces the host's own, and is joined to that of an earlier rule. */
    Map<String, String> appliedTo(String path, Map<String, String> defaults) {
        Map<String, String> headers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        headers.putAll(defaults);
        Set<String> ruled = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (String line : linesFor(path)) {
            String[] header = line.split("\\s*:\\s*", 2);
            if (header.length == 2 && ruled.add(header[0])) {
                headers.put(header[0], header[1]);
            } else if (header.length == 2) {
                headers.merge(header[0], header[1], (earlier, later) -> earlier + ", " + later);
            } else if (line.startsWith(UNSET)) {
                headers.remove(line.substring(UNSET.length()));
            }
        }
        return headers;
    }

    private List<String> linesFor(String path) {
        return rules.stream()
                .limit(MOST_RULES)
                .filter(rule -> rule.paths().matcher(path).matches())
                .flatMap(rule -> rule.lines().stream())
                .toList();
    }

    /** A star stands for anything, and {@code :name} for one segment. */
    private static Pattern pathsOf(String rule) {
        return Pattern.compile(Stream.of(rule.split("\\*", -1))
                .map(part -> Stream.of(PLACEHOLDER.split(part, -1))
                        .map(Pattern::quote)
                        .collect(joining("[^/]+")))
                .collect(joining(".*")));
    }
}
