package io.pricemill.platforms.reading;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLEncoder;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the addresses that shops write. Only http(s) addresses of a bounded length come out. */
public final class WebAddress {
    private static final int MAX_LENGTH = 2000;
    private static final Pattern AUTHORITY = Pattern.compile("(?i)(?:https?:)?//[^/?#]*");
    // Browsers accept these as they are; URI does not.
    private static final Pattern NEEDS_ESCAPE = Pattern.compile("[ \"<>\\\\^`{|}\\[\\]]|%(?!\\p{XDigit}{2})");
    /** Most addresses are like this. They need no cleaning, and each sign is legal in every part after the scheme. */
    private static final Alphabet PLAIN = Alphabet.lettersDigitsAnd("_/.:?=&-");

    private static final Alphabet NEEDS_NO_ENCODING = Alphabet.lettersDigitsAnd("_.-");

    private WebAddress() {}

    public static Optional<URI> parse(@Nullable String text) {
        return reference(text).filter(WebAddress::isUsable);
    }

    /** An address as it is meant on the page at {@code base}. */
    public static Optional<URI> resolve(String base, @Nullable String text) {
        return reference(text)
                .map(link -> link.isAbsolute()
                        ? link
                        : parse(base).map(page -> resolve(page, link)).orElse(link))
                .filter(WebAddress::isUsable);
    }

    /** Like {@link #resolve}, as text. An address that is plain and whole already is not taken apart. */
    static @Nullable String resolveToText(String base, @Nullable String text) {
        if (text != null && text.length() <= MAX_LENGTH && startsWithHost(text) && PLAIN.spells(text)) {
            return text;
        }
        return resolve(base, text).map(URI::toString).orElse(null);
    }

    private static boolean startsWithHost(String text) {
        int host = text.indexOf('/') + 2;
        return (text.startsWith("https://") || text.startsWith("http://"))
                && host < text.length()
                && Character.isLetterOrDigit(text.charAt(host));
    }

    private static URI resolve(URI page, URI link) {
        // URI.resolve follows an older RFC, under which "?size=8" would drop the page's own name.
        if (link.toString().startsWith("?")) {
            return URI.create(origin(page) + page.getRawPath() + link);
        }
        return (page.getRawPath().isEmpty() ? page.resolve("/") : page).resolve(link);
    }

    /** Scheme, host and port, without a user or a password. */
    public static String origin(URI address) {
        String authority = address.getRawAuthority();
        return address.getScheme() + "://" + authority.substring(authority.lastIndexOf('@') + 1);
    }

    public static String pathAndQuery(URI address) {
        String path = address.getRawPath().isEmpty() ? "/" : address.getRawPath();
        return address.getRawQuery() == null ? path : path + "?" + address.getRawQuery();
    }

    /** Makes text one segment of a path, or one value of a query. */
    public static String encode(String text) {
        return NEEDS_NO_ENCODING.spells(text)
                ? text
                : URLEncoder.encode(text, UTF_8).replace("+", "%20");
    }

    private static Optional<URI> reference(@Nullable String text) {
        String line = text == null ? "" : StrayBreaks.outOfLink(text);
        if (line.isEmpty() || line.length() > MAX_LENGTH) {
            return Optional.empty();
        }
        try {
            return Optional.of(new URI(PLAIN.spells(line) ? line : escaped(line)));
        } catch (URISyntaxException notAnAddress) {
            return Optional.empty();
        }
    }

    private static String escaped(String line) {
        Matcher authority = AUTHORITY.matcher(line);
        int pathStart = authority.lookingAt() ? authority.end() : 0;
        String rest = NEEDS_ESCAPE.matcher(line.substring(pathStart)).replaceAll(match -> encode(match.group()));
        return line.substring(0, pathStart) + rest;
    }

    private static boolean isUsable(URI address) {
        return address.isAbsolute()
                && (address.getScheme().equalsIgnoreCase("https")
                        || address.getScheme().equalsIgnoreCase("http"))
                && address.getRawAuthority() != null
                && address.toString().length() <= MAX_LENGTH;
    }
}
