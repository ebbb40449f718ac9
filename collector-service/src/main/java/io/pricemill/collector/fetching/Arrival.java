package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;

/** Where a request ended after its redirects, and how. */
record Arrival(Address asked, Address reached, Outcome outcome) {

    Reply toReply(Origin home) {
        if (outcome instanceof Answer answer && answer.successful()) {
            var document =
                    new Document(reached.url().toString(), answer.headers().get("content-type"), answer.body());
            return new Reply.Answered(document, answer.headers());
        }
        return new Reply.Failed(failure(), problem(home));
    }

    String problem(Origin home) {
        String route = asked.equals(reached) ? "" : " leads to " + reached.nameFrom(home) + ", which";
        return asked.nameFrom(home) + route + " " + outcome.phrase();
    }

    /** The kind of failure, given that it is one. */
    Failure failure() {
        if (!(outcome instanceof Answer answer)) {
            return ((NoAnswer) outcome).failure();
        }
        return switch (answer.status()) {
            case 404, 410 -> Failure.NOT_FOUND;
            case 429 -> Failure.UNAVAILABLE;
            default -> answer.status() / 100 == 4 ? Failure.REFUSED : Failure.UNAVAILABLE;
        };
    }
}
