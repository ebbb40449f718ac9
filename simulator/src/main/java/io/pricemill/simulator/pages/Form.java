package io.pricemill.simulator.pages;

import io.pricemill.simulator.http.Request;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A multipart form of text. A part with a file name is a file, and is not found among the fields. */
record Form(Map<String, String> fields, Map<String, String> files) {
    private static final Pattern BOUNDARY = Pattern.compile("multipart/form-data;.*boundary=\"?([^\";]+).*");
    private static final Pattern NAME = Pattern.compile("; name=\"([^\"]+)\"(; filename=)?");

    static Form of(Request request) {
        Matcher boundary = BOUNDARY.matcher(request.header("Content-Type").orElse(""));
        if (!boundary.matches()) {
            throw new IllegalArgumentException("The body is not a multipart form");
        }
        var form = new Form(new HashMap<>(), new HashMap<>());
        for (String part : request.body().split(Pattern.quote("\r\n--" + boundary.group(1)), -1)) {
            String[] headAndBody = part.split("\r\n\r\n", 2);
            Matcher name = NAME.matcher(headAndBody[0]);
            if (headAndBody.length == 2 && name.find()) {
                (name.group(2) == null ? form.fields : form.files).put(name.group(1), headAndBody[1]);
            }
        }
        return form;
    }
}
