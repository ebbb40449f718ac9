package io.pricemill.kit.settings;

import java.net.IDN;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.Locale;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads web and e-mail addresses into their ASCII form. */
final class Addresses {
    private static final int HIGHEST_PORT = 65_535;
    private static final int LONGEST_CONTACT = 200;
    private static final Pattern WEB = Pattern.compile(
            "(?<scheme>https?)://(?<authority>[^/?#]*)(?<rest>[^#]*)(#.*)?", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern AUTHORITY = Pattern.compile("(?<host>\\[[^]]+]|[^:]+)(?<port>:\\d{1,5})?");
    private static final Pattern MAIL = Pattern.compile(
            "(mailto:)?(?<user>[\\w.!#$%&'*+=^~-]+)@(?<domain>[\\p{L}\\p{M}\\p{N}.-]+)", Pattern.CASE_INSENSITIVE);
    // Java follows IDNA2003, which turns a name with one of these into somebody else's: faß.de into fass.de.
    private static final Pattern MISREAD_BY_JAVA = Pattern.compile("[ßẞς\\u200C\\u200D]");

    private Addresses() {}

    /** An http(s) address, less any fragment. */
    static URI web(String text) {
        Matcher address = WEB.matcher(text);
        if (!address.matches()) {
            throw new BadValue("is not a web address. Start it with https:// or http://.");
        }
        if (address.group("authority").contains("@")) {
            throw new BadValue("has a user name or password in it. Remove everything between // and @.");
        }
        String scheme = address.group("scheme").toLowerCase(Locale.ROOT);
        URI uri;
        try {
            uri = new URI(scheme + "://" + authority(address.group("authority")) + address.group("rest"));
        } catch (URISyntaxException e) {
            throw new BadValue("has a character that no address may have. "
                    + "Copy it from the browser's address bar, or write a space as %20 and a % as %25.");
        }
        if (uri.getHost() == null) {
            throw badHost();
        }
        if (uri.getPort() == 0 || uri.getPort() > HIGHEST_PORT) {
            throw new BadValue("has an impossible port. Write one from 1 to " + HIGHEST_PORT + ".");
        }
        return URI.create(uri.toASCIIString());
    }

    /** An address that file names can be resolved against. */
    static URI webFolder(String text) {
        URI uri = web(text);
        if (uri.getRawQuery() != null) {
            throw new BadValue("has a query. Remove the ? and all that follows it.");
        }
        return uri.toString().endsWith("/") ? uri : URI.create(uri + "/");
    }

    /** A mailto: or http(s) address that can stand between the brackets of a User-Agent header. */
    static String contact(String text) {
        Matcher mail = MAIL.matcher(text);
        String contact;
        if (mail.matches()) {
            contact = "mailto:" + mail.group("user") + "@" + asciiHost(mail.group("domain"));
        } else if (WEB.matcher(text).matches()) {
            contact = web(text).toString().replace("(", "%28").replace(")", "%29");
        } else {
            throw new BadValue("is not an address at which shops can reach you. "
                    + "Write one like mailto:ops@example.com or https://example.com/contact.");
        }
        if (contact.length() > LONGEST_CONTACT) {
            throw new BadValue("is longer than " + LONGEST_CONTACT + " characters. Use a shorter address.");
        }
        return contact;
    }

    private static String authority(String text) {
        Matcher parts = AUTHORITY.matcher(text);
        if (!parts.matches()) {
            throw badHost();
        }
        return asciiHost(parts.group("host")) + Objects.toString(parts.group("port"), "");
    }

    private static String asciiHost(String host) {
        if (MISREAD_BY_JAVA.matcher(host).find()) {
            throw new BadValue("has a host name that can be read in two ways. Write its xn-- form.");
        }
        try {
            String ascii =
                    host.startsWith("[") ? host : IDN.toASCII(host, IDN.ALLOW_UNASSIGNED | IDN.USE_STD3_ASCII_RULES);
            return ascii.toLowerCase(Locale.ROOT);
        } catch (IllegalArgumentException e) {
            throw badHost();
        }
    }

    private static BadValue badHost() {
        return new BadValue("has no valid host name or port. "
                + "A host name has only letters, digits, hyphens and dots, as in shop.example.");
    }
}
