package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.Unreadable;
import java.util.Optional;
import java.util.function.Function;

/** Weighs a reply as evidence for a platform. */
public final class Probe {

    private Probe() {}

    /**
     * The reply as the platform parses it, or nothing if it is not the platform's.
     *
     * @throws CutOff if the shop cannot answer now; falling on to another platform would renumber its offers
     */
    public static <T> Optional<T> parse(Reply reply, Function<Document, T> parser) {
        if (reply instanceof Reply.Failed failed) {
            if (failed.failure() == Reply.Failure.UNAVAILABLE) {
                throw new CutOff("the shop is not answering: " + failed.problem());
            }
            return Optional.empty();
        }
        try {
            return Optional.of(parser.apply(((Reply.Answered) reply).document()));
        } catch (Unreadable somethingElse) {
            return Optional.empty();
        }
    }

    /** Whether the address does not exist, or may not be asked for. */
    public static boolean isAbsent(Reply reply) {
        return isNotFound(reply)
                || (reply instanceof Reply.Failed failed && failed.failure() == Reply.Failure.FORBIDDEN);
    }

    public static boolean isNotFound(Reply reply) {
        return reply instanceof Reply.Failed failed && failed.failure() == Reply.Failure.NOT_FOUND;
    }
}
