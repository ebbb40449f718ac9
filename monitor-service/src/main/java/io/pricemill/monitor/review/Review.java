package io.pricemill.monitor.review;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.rebuild.ViewBehind;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.OfferName;
import java.time.Clock;
import java.util.List;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** What the console shows of the matches, and how it corrects them. Bad input is a {@link UsageException}. */
@Component
public class Review {
    public static final int MOST_ROWS = 100;
    public static final int LONGEST_QUERY = 2 * Offer.MAX_ID_LENGTH;
    static final int MOST_PENDING = 100;
    private static final Pattern NOT_TEXT = Pattern.compile("[\\x00\\p{Cs}]");
    private static final Pattern FINGERPRINT = Pattern.compile("[-0-9a-f]{36}");

    private final DataSource database;
    private final JdbcClient jdbc;
    private final EventLog log;
    private final Clock clock;
    private final CorrectionBook book;
    private final DoubtValues values = new DoubtValues();

    public Review(DataSource database, EventLog log, Clock clock) {
        this.database = database;
        this.jdbc = JdbcClient.create(database);
        this.log = log;
        this.clock = clock;
        this.book = new CorrectionBook(jdbc);
    }

    /** {@code limit} is at most {@link #MOST_ROWS}, here and below. */
    public DoubtPage doubts(int offset, int limit) {
        checkLimit(limit);
        if (offset < 0) {
            throw new UsageException("The offset must be 0 or more.");
        }
        return Catalogue.query(
                database,
                catalogue ->
                        new DoubtList(jdbc, catalogue, book.pending(), values).page(offset, limit, clock.instant()));
    }

    /** By a product's id, an offer's {@code SHOP:ID}, a barcode, or words of a brand and a title. Blank finds none. */
    public List<ProductEvidence> search(String query, int limit) {
        checkLimit(limit);
        if (query.length() > LONGEST_QUERY) {
            throw new UsageException("The search is longer than %d characters. Shorten it.".formatted(LONGEST_QUERY));
        }
        String words = PlainText.oneLine(query, LONGEST_QUERY);
        if (words.isEmpty()) {
            return List.of();
        }
        return Catalogue.query(
                database, catalogue -> new ProductFinder(jdbc, catalogue, book.pending()).search(words, limit));
    }

    /** "Same": joins the products of two offers. With no {@code seen}, it takes them as they then are. */
    public CorrectionRequest merge(String first, String second, @Nullable String seen) {
        return ask(CorrectionKind.MERGE, List.of(first, second), seen);
    }

    /** "Different": parts two offers. With no {@code other}, it takes one out of its product. */
    public CorrectionRequest split(String offer, @Nullable String other, @Nullable String seen) {
        return ask(CorrectionKind.SPLIT, other == null ? List.of(offer) : List.of(offer, other), seen);
    }

    /** Newest first. */
    public List<CorrectionRequest> requests(int limit) {
        checkLimit(limit);
        return book.newest(limit);
    }

    private CorrectionRequest ask(CorrectionKind kind, List<String> names, @Nullable String seen) {
        List<OfferName> offers = names.stream().map(Review::offer).distinct().toList();
        if (offers.size() < names.size()) {
            throw new UsageException("Both name the same offer. Name two.");
        }
        String fingerprint = fingerprint(seen);
        return log.decide(() -> {
            var request = new CorrectionRequested(nextRequest(), kind, offers, fingerprint, clock.instant());
            return book.repeatedBy(request).orElseGet(() -> send(request));
        });
    }

    private long nextRequest() {
        long next = book.nextNumber();
        if (log.newest(CorrectionRequested.class)
                .filter(last -> last.request() >= next)
                .isPresent()) {
            throw new ViewBehind("monitor.correction_requests", "request " + next);
        }
        return next;
    }

    private CorrectionRequest send(CorrectionRequested request) {
        if (book.pending().size() >= MOST_PENDING) {
            throw new OperatorException(
                    "%d requests are waiting for the matcher already. Check that it runs, and try again."
                            .formatted(MOST_PENDING));
        }
        log.append(request);
        return book.find(request.request()).orElseThrow();
    }

    private static OfferName offer(String name) {
        return OfferName.parse(name)
                .filter(offer -> name.length() <= LONGEST_QUERY
                        && !NOT_TEXT.matcher(name).find())
                .orElseThrow(() -> new UsageException("\"%s\" names no offer. Write SHOP:ID; export offers lists them."
                        .formatted(PlainText.oneLine(name, Offer.MAX_ID_LENGTH))));
    }

    private static @Nullable String fingerprint(@Nullable String seen) {
        if (seen == null || seen.isBlank()) {
            return null;
        }
        if (!FINGERPRINT.matcher(seen).matches()) {
            throw new UsageException("\"seen\" must be copied from the doubt or the product, or be left out.");
        }
        return seen;
    }

    private static void checkLimit(int limit) {
        if (limit < 1 || limit > MOST_ROWS) {
            throw new UsageException("The limit must be from 1 to %d.".formatted(MOST_ROWS));
        }
    }
}
