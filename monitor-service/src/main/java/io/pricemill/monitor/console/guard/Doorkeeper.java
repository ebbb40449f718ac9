package io.pricemill.monitor.console.guard;

import io.pricemill.kit.runtime.ConsoleAccess;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.springframework.http.HttpStatus;

/** Decides which requests are turned away before any login. */
record Doorkeeper(ConsoleAccess access, boolean onLoopback) {
    static final int LARGEST_BODY = 16 * 1024;

    private static final Set<String> LOCAL_NAMES = Set.of("localhost", "127.0.0.1", "[::1]", "[0:0:0:0:0:0:0:1]");
    private static final Pattern LOOPBACK_ADDRESS = Pattern.compile("127(\\.\\d{1,3}){3}");
    private static final Pattern ADDRESS = Pattern.compile("\\d{1,3}(\\.\\d{1,3}){3}|\\[[0-9a-f:.]+]");

    /**
     * A request's head.
     *
     * @param streamed whether it has a body of a length that it does not give
     */
    record Knock(String host, long bodyLength, boolean streamed) {}

    Optional<Refusal> refusalOf(Knock knock) {
        if (!onLoopback && access.password() == null) {
            return refuse(
                    HttpStatus.SERVICE_UNAVAILABLE,
                    "The console is off: it is not on loopback, so it needs a password."
                            + " Set PRICEMILL_CONSOLE_PASSWORD, and start the monitor again.");
        }
        if (!answersTo(knock.host().toLowerCase(Locale.ROOT))) {
            return refuse(
                    HttpStatus.FORBIDDEN,
                    "The console does not answer to this host name. Use localhost, or list the name in PRICEMILL_CONSOLE_HOSTS.");
        }
        if (knock.streamed()) {
            return refuse(HttpStatus.LENGTH_REQUIRED, "A request's body needs a Content-Length.");
        }
        if (knock.bodyLength() > LARGEST_BODY) {
            return refuse(HttpStatus.CONTENT_TOO_LARGE, "A request's body may have " + LARGEST_BODY + " bytes.");
        }
        return Optional.empty();
    }

    /** Any web page can point a name of its own at this machine. It cannot do that with a bare address. */
    private boolean answersTo(String host) {
        Pattern addresses = access.password() == null ? LOOPBACK_ADDRESS : ADDRESS;
        return LOCAL_NAMES.contains(host)
                || access.names().contains(host)
                || addresses.matcher(host).matches();
    }

    private static Optional<Refusal> refuse(HttpStatus status, String error) {
        return Optional.of(new Refusal(status, error));
    }
}
