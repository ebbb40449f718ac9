package io.pricemill.monitor.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import io.pricemill.monitor.status.RelativeTime;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.springframework.web.util.HtmlUtils;
import org.springframework.web.util.UriUtils;

/** What every template can do with a value, as in <code>{{#ago}}{{at}}{{/ago}}</code>. Absent values give nothing. */
record Wording(Instant now, ZoneId zone) {
    private static final DateTimeFormatter LOCAL =
            DateTimeFormatter.ofPattern("EEE d MMM uuuu, HH:mm z", Locale.ENGLISH);
    private static final Pattern WEB_ADDRESS = Pattern.compile("(?i)https?://");

    Mustache.Lambda ago() {
        return writing(text -> "<time datetime=\"%s\" title=\"%s\">%s</time>"
                .formatted(text, local(text), RelativeTime.of(Instant.parse(text), now)));
    }

    Mustache.Lambda date() {
        return writing(this::local);
    }

    Mustache.Lambda grouped() {
        return writing(text -> String.format(Locale.ENGLISH, "%,d", Long.parseLong(text)));
    }

    Mustache.Lambda percent() {
        return writing(text -> Math.round(Double.parseDouble(text) * 100) + "%");
    }

    Mustache.Lambda segment() {
        return writing(text -> UriUtils.encode(HtmlUtils.htmlUnescape(text), UTF_8));
    }

    /** The attributes of a link to a shop's page, unless what the shop gave is no web address. */
    Mustache.Lambda href() {
        return writing(text -> WEB_ADDRESS.matcher(text).lookingAt() ? "href=\"" + text + "\" target=\"_blank\"" : "");
    }

    private String local(String instant) {
        return LOCAL.format(Instant.parse(instant).atZone(zone));
    }

    /** The text that it is given is escaped already. */
    private static Mustache.Lambda writing(UnaryOperator<String> html) {
        return (fragment, out) -> {
            String text = fragment.execute();
            out.write(text.isEmpty() ? "" : html.apply(text));
        };
    }
}
