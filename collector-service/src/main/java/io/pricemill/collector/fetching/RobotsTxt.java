package io.pricemill.collector.fetching;

import crawlercommons.robots.BaseRobotRules;
import crawlercommons.robots.SimpleRobotRules;
import crawlercommons.robots.SimpleRobotRules.RobotRulesMode;
import crawlercommons.robots.SimpleRobotRulesParser;
import io.pricemill.collector.fetching.Outcome.Answer;
import io.pricemill.collector.fetching.Outcome.NoAnswer;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import java.net.URI;
import java.net.URISyntaxException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What one origin's robots.txt, or the failure to read it, permits. */
final class RobotsTxt {
    static final String PATH = "/robots.txt";

    private static final List<String> OUR_NAMES = List.of("pricemill");
    private static final Set<Integer> REFUSALS = Set.of(401, 403);
    private static final Duration LONGEST_CRAWL_DELAY = Duration.ofMinutes(5);
    private static final int MAX_PARSED_BYTES = 1 << 20;

    private final BaseRobotRules rules;
    private final Reply.@Nullable Failed closure;

    private RobotsTxt(BaseRobotRules rules, Reply.@Nullable Failed closure) {
        this.rules = rules;
        this.closure = closure;
    }

    static RobotsTxt from(Arrival arrival, Origin home) {
        Failure failure = arrival.failure();
        if (arrival.outcome() instanceof Answer answer) {
            if (answer.successful()) {
                return parse(arrival.asked(), answer, home);
            }
            if (failure != Failure.UNAVAILABLE && !REFUSALS.contains(answer.status())) {
                return new RobotsTxt(new SimpleRobotRules(RobotRulesMode.ALLOW_ALL), null);
            }
        }
        return closed(failure, arrival.problem(home));
    }

    private static RobotsTxt parse(Address address, Answer answer, Origin home) {
        // With a limit of its own, the parser would turn a long Crawl-delay into an unexplained ban.
        var parser = new SimpleRobotRulesParser(Long.MAX_VALUE, 0);
        byte[] text = Arrays.copyOf(answer.body(), Math.min(answer.body().length, MAX_PARSED_BYTES));
        String type = answer.header("content-type").orElse("text/plain");
        var robots = new RobotsTxt(parser.parseContent(address.url().toString(), text, type, OUR_NAMES), null);
        if (robots.crawlDelay().compareTo(LONGEST_CRAWL_DELAY) > 0) {
            return closed(
                    Failure.UNAVAILABLE,
                    address.nameFrom(home) + " asks for a Crawl-delay of "
                            + robots.crawlDelay().toSeconds() + " s, above the limit of "
                            + LONGEST_CRAWL_DELAY.toSeconds() + " s");
        }
        return robots;
    }

    private static RobotsTxt closed(Failure failure, String problem) {
        return new RobotsTxt(new SimpleRobotRules(RobotRulesMode.ALLOW_NONE), new Reply.Failed(failure, problem));
    }

    /** Why nothing at all may be fetched from the origin, if so. */
    Optional<String> closedBecause() {
        return Optional.ofNullable(closure).map(Reply.Failed::problem);
    }

    /** Why this address may not be fetched, if so. */
    Optional<NoAnswer> objection(Address address) {
        if (closure != null) {
            return Optional.of(new NoAnswer(closure.failure(), "was not fetched because " + closure.problem(), false));
        }
        return rules.isAllowed(address.url().toString())
                ? Optional.empty()
                : Optional.of(NoAnswer.forbidden("is forbidden by robots.txt"));
    }

    Duration crawlDelay() {
        return Duration.ofMillis(Math.max(rules.getCrawlDelay(), 0));
    }

    List<URI> sitemaps() {
        return rules.getSitemaps().stream().flatMap(text -> url(text).stream()).toList();
    }

    private static Optional<URI> url(String text) {
        try {
            return Optional.of(new URI(text.replace(" ", "%20")));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }
}
