package io.pricemill.standalone.revising;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.events.MonitorEvent.Outcome;
import io.pricemill.model.events.Revision;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.PageState;
import io.pricemill.monitor.runs.RevisionBook;
import io.pricemill.monitor.runs.Run;
import java.math.BigDecimal;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.TreeMap;
import java.util.TreeSet;

/** Crawls, retracts and rereads one shop at random, and holds the catalogue against the model after each step. */
final class RandomOperator {
    private static final List<Integer> PRICES = List.of(10, 10, 10, 10, 11, 12, 1000);

    private final PlayedCollector services;
    private final String shop;
    private final Random random;
    private final ModelShop model = new ModelShop();
    private final List<String> steps = new ArrayList<>();
    private String currency = "USD";

    RandomOperator(PlayedCollector services, String shop, long seed) {
        this.services = services;
        this.shop = shop;
        this.random = new Random(seed);
    }

    List<String> steps() {
        return steps;
    }

    /** Starts a step, and returns what waits for its end, so that all shops can take theirs together. */
    Runnable start() {
        int choice = random.nextInt(10);
        if (choice < 2 && !model.released().isEmpty()) {
            return retract(anyOf(model.released()));
        }
        return choice < 4 && model.crawls.size() > 1 ? reread(anyOf(List.copyOf(model.crawls.keySet()))) : crawl();
    }

    void check() {
        ModelShop.Catalogue expected = model.catalogue();
        assertThat(services.offers(shop))
                .as("offers of %s after %s", shop, steps)
                .map(row -> row(
                        row.offer().id(),
                        row.offer().price(),
                        row.offer().currency(),
                        row.offer().availability(),
                        row.seenAt()))
                .containsExactlyElementsOf(expected.offers().values());
        assertThat(services.history(shop))
                .as("history of %s after %s", shop, steps)
                .map(point -> row(point.id(), point.price(), point.currency(), point.availability(), point.at()))
                .containsExactlyElementsOf(expected.history());
    }

    private Runnable crawl() {
        var crawl = new ModelShop.Crawl(new TreeMap<>(), new TreeSet<>(), random.nextInt(6) > 0);
        List<Page> pages = new ArrayList<>();
        for (String id : ModelShop.IDS) {
            int fate = pages.isEmpty() ? 0 : random.nextInt(12);
            if (fate < 8) {
                crawl.prices().put(id, anyOf(PRICES));
                pages.add(PlayedCollector.page(shop, id, crawl.prices().get(id)));
            } else if (fate == 8) {
                crawl.deferred().add(id);
                pages.add(PlayedCollector.unread(shop, id, PageState.DEFERRED));
            }
        }
        long run = services.begin(shop);
        steps.add("crawl " + run + " " + crawl);
        model.crawls.put(run, crawl);
        services.send(shop, run, pages, pages.size(), crawl.complete() ? null : "the shop answered 403");
        return () -> {
            if (services.verdictOn(run).outcome() == Outcome.HELD && random.nextBoolean()) {
                steps.add("accept " + run);
                services.accept(run);
            }
            follow(run);
        };
    }

    private Runnable retract(long run) {
        steps.add("retract " + run);
        Revision asked = services.revisions.ask(Revision.Kind.RETRACT, run);
        return () -> {
            RevisionBook.Answer answer = services.answerTo(asked);
            assertThat(answer.result()).as(answer.text()).isEqualTo(Revision.Result.REVISED);
            model.retract(run);
        };
    }

    /** The pages state no currency, so another in the configuration makes another reading. */
    private Runnable reread(long run) {
        currency = anyOf(List.of("USD", "USD", "EUR"));
        services.configure(shop, "currency: " + currency);
        Revision asked =
                services.revisions.ask(anyOf(List.of(Revision.Kind.REREAD, Revision.Kind.REREAD_AND_ACCEPT)), run);
        return () -> {
            RevisionBook.Answer answer = services.answerTo(asked);
            steps.add("reread %d in %s: %s".formatted(run, currency, answer.result()));
            assertThat(answer.result()).as(answer.text()).isNotEqualTo(Revision.Result.REFUSED);
            if (answer.result() != Revision.Result.HELD) {
                follow(run);
            }
        };
    }

    /** The gate's verdict is taken as it comes, but not the baseline that it went by. */
    private void follow(long number) {
        Run run = services.verdictOn(number);
        assertThat(run.baseline()).as("baseline of %s after %s", shop, steps).isEqualTo(model.baselineOf(number));
        if (run.wasReleased()) {
            model.release(
                    number, currency, run.count(), String.valueOf(run.reason()).contains("accepted"));
        }
    }

    private ModelShop.Row row(String id, BigDecimal price, String currency, Availability stock, Instant at) {
        long run = Duration.between(services.endOf(0), at).toSeconds();
        assertThat(at).isEqualTo(services.storedEndOf(run));
        return new ModelShop.Row(id, price.intValueExact(), currency, stock == Availability.MISSING, run);
    }

    private <T> T anyOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
