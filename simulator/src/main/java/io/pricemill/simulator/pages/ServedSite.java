package io.pricemill.simulator.pages;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * One deployment, as visitors get it.
 *
 * @param manifest each path's hash
 * @param headerRules the text of {@code _headers}
 */
record ServedSite(Map<String, String> manifest, Map<String, Response> files, String headerRules) {
    private static final int MOST_RULES = 100;
    private static final int LONGEST_LINE = 2000;

    Response answer(Request request) {
        String path = URI.create(request.path()).getPath();
        Response response = find(path, request).withHeader("cache-control", "public, max-age=0, must-revalidate");
        for (Map.Entry<String, String> header : headersFor(path).entrySet()) {
            response = response.withHeader(header.getKey(), header.getValue());
        }
        return response.status() == 404 ? response.withHeader("cache-control", "no-store") : response;
    }

    /** A page has one address, without {@code .html} or {@code index}, and its other spellings redirect there. */
    private Response find(String path, Request request) {
        Optional<String> file = fileAt(path);
        if (file.isPresent()) {
            String tag = '"' + manifest.getOrDefault(file.get(), "") + '"';
            boolean known = request.header("If-None-Match").equals(Optional.of(tag));
            return (known ? Response.status(304) : content(file.get())).withHeader("etag", tag);
        }
        String spelling = "(/index(\\.html|/)?|\\.html|/)$";
        String query = request.target().substring(request.path().length());
        for (String ending : List.of("", "/")) {
            if (fileAt(path.replaceFirst(spelling, "") + ending)
                    .filter(page -> page.endsWith(".html"))
                    .isPresent()) {
                return Response.status(308)
                        .withHeader("location", request.path().replaceFirst(spelling, "") + ending + query);
            }
        }
        return notFound(path);
    }

    private Optional<String> fileAt(String path) {
        if (files.containsKey(path) && !path.endsWith(".html")) {
            return Optional.of(path);
        }
        return Optional.of(path + (path.endsWith("/") ? "index.html" : ".html"))
                .filter(page -> files.containsKey(page) && !path.endsWith("/index"));
    }

    /** Without a 404 page up the tree, the home page is served with status 200, even for missing data. */
    private Response notFound(String path) {
        if (path.isEmpty()) {
            return content("/index.html");
        }
        String folder = path.substring(0, path.lastIndexOf('/'));
        Response page = files.get(folder + "/404.html");
        return page == null ? notFound(folder) : new Response(404, page.headers(), page.body(), page.delivery());
    }

    private Response content(String file) {
        return files.getOrDefault(file, Response.status(404));
    }

    /** Rules that set the same header have their values joined. Those past the limits are dropped in silence. */
    private Map<String, String> headersFor(String path) {
        Map<String, String> headers = new TreeMap<>();
        int rules = 0;
        boolean applies = false;
        for (String line : headerRules.lines().map(String::strip).toList()) {
            if (line.startsWith("/")) {
                rules++;
                String pattern =
                        Pattern.quote(line).replace("*", "\\E.*\\Q").replaceAll(":[A-Za-z]\\w*", "\\\\E[^/]+\\\\Q");
                applies = rules <= MOST_RULES && path.matches(pattern);
            } else if (applies && line.length() <= LONGEST_LINE && line.matches("[\\w-]+:.+")) {
                String[] header = line.split(":", 2);
                headers.merge(header[0].toLowerCase(Locale.ROOT), header[1].strip(), (one, two) -> one + ", " + two);
            }
        }
        return headers;
    }
}
