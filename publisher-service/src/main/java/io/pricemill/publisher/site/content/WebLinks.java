package io.pricemill.publisher.site.content;

import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Of the addresses that shops give, only http and https ones reach the site. */
public final class WebLinks {

    private static final Pattern WEB_ADDRESS = Pattern.compile("https?://.+", Pattern.CASE_INSENSITIVE);
    private static final String LINE_ENDS = "\n\r\u0085\u2028\u2029";

    private WebLinks() {}

    public static Optional<String> safe(@Nullable String address) {
        boolean safe = address != null
                && (isUsual(address) || WEB_ADDRESS.matcher(address).matches());
        return safe ? Optional.ofNullable(address) : Optional.empty();
    }

    /** Spares nearly all of a build's many addresses the pattern. */
    private static boolean isUsual(String address) {
        for (int index = 0; index < LINE_ENDS.length(); index++) {
            if (address.indexOf(LINE_ENDS.charAt(index)) >= 0) {
                return false;
            }
        }
        return address.length() > "https://".length()
                && (address.startsWith("https://") || address.startsWith("http://"));
    }
}
