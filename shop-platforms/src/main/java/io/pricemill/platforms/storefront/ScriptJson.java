package io.pricemill.platforms.storefront;

import io.pricemill.platforms.reading.Json;
import io.pricemill.platforms.reading.Unreadable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import tools.jackson.databind.JsonNode;

/** Finds JSON objects that a page's scripts hold among other code. */
public final class ScriptJson {

    private ScriptJson() {}

    /**
     * Each object that directly follows a match of {@code lead}, parsed when the stream reaches it. A broken one throws
     * {@link Unreadable}.
     */
    public static Stream<JsonNode> after(Pattern lead, Element html) {
        return html.getElementsByTag("script").stream()
                .map(Element::data)
                .flatMap(script -> objects(lead, script).stream())
                .map(Json::tree);
    }

    private static List<String> objects(Pattern lead, String script) {
        List<String> objects = new ArrayList<>();
        Matcher match = lead.matcher(script);
        int from = 0;
        while (from < script.length() && match.find(from)) {
            from = match.end();
            if (script.startsWith("{", from)) {
                from = end(script, from);
                objects.add(script.substring(match.end(), from));
            }
        }
        return objects;
    }

    /** Just past the brace that closes the one at {@code start}, or the end of a script that is cut short. */
    private static int end(String script, int start) {
        int depth = 0;
        boolean inString = false;
        boolean escaped = false;
        for (int at = start; at < script.length(); at++) {
            char next = script.charAt(at);
            if (inString) {
                inString = escaped || next != '"';
                escaped = !escaped && next == '\\';
            } else if (next == '"') {
                inString = true;
            } else if (next == '{') {
                depth++;
            } else if (next == '}') {
                depth--;
            }
            if (depth == 0) {
                return at + 1;
            }
        }
        return script.length();
    }
}
