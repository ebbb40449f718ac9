package io.pricemill.standalone.checking;

import io.pricemill.model.PlainText;
import io.pricemill.model.Plural;
import io.pricemill.model.offers.Offer;
import io.pricemill.standalone.checking.Row.Mark;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** The part of the checklist on what reading the shop gives, and costs. */
final class CatalogueRows {
    private static final int OFFERS_SHOWN = 3;
    private static final int LONGEST_TITLE = 60;

    private CatalogueRows() {}

    static List<Row> of(Catalogue catalogue, Findings findings) {
        var platform = catalogue.platform();
        List<Row> rows = new ArrayList<>();
        rows.add(new Row(Mark.NONE, "Platform", platform.name() + ", through " + platform.source()));
        if (catalogue.offers().isEmpty()) {
            return rows;
        }
        List<String> offers = catalogue.offers().stream()
                .limit(OFFERS_SHOWN)
                .map(CatalogueRows::describe)
                .toList();
        rows.add(new Row(Mark.NONE, "Sample offers", offers));
        int cap = findings.subject().shop().crawl().maxRequests();
        rows.add(new Row(Mark.NONE, "A full run", cost(catalogue, findings.pace(), cap)));
        if (catalogue.lacksCurrency() && findings.subject().shop().currency() == null) {
            rows.add(new Row(Mark.LOOK, "Currency", "The shop states none. Set currency in its entry."));
        }
        String problem = catalogue.sample().problem();
        if (problem != null) {
            rows.add(new Row(Mark.LOOK, "Trouble", problem));
        }
        List<String> malformed = catalogue.malformed();
        if (!malformed.isEmpty()) {
            String count = Plural.grouped(malformed.size(), "listing");
            rows.add(new Row(Mark.LOOK, "Unreadable", count + " of the sample; the first: " + malformed.get(0)));
        }
        return rows;
    }

    private static String describe(Offer offer) {
        BigDecimal listPrice = offer.listPrice();
        return PlainText.cut(offer.title(), LONGEST_TITLE) + ": "
                + offer.price().toPlainString()
                + (offer.currency() == null ? "" : " " + offer.currency())
                + (listPrice == null ? "" : " (was " + listPrice.toPlainString() + ")")
                + ", " + offer.availability().code();
    }

    private static List<String> cost(Catalogue catalogue, Duration pace, int cap) {
        Estimate estimate = catalogue.estimate();
        String size = Plural.grouped(estimate.size(), catalogue.sample().productPages() > 0 ? "page" : "listing");
        String requests = Plural.grouped(estimate.requests(), "request");
        String time = Wording.time(pace.multipliedBy(estimate.requests() - 1));
        String bound = estimate.lowerBound() ? "At least " : "About ";
        String cost = bound + requests + " for " + size + ": " + time + ", plus the shop's time to answer.";
        return estimate.requests() > cap
                ? List.of(cost, "That is more than one run may make: crawl.max-requests is " + cap + ".")
                : List.of(cost);
    }
}
