package io.pricemill.matcher.catalogue;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.catalogue.HistoryAtRun;
import io.pricemill.kit.sql.Columns;
import io.pricemill.kit.sql.Times;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.trends.WildPrices;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the {@link WildPrices} in one release, and those of earlier releases that it has seen again. */
record WildPriceWatch(JdbcClient jdbc, String shop, long run) {

    /** What the catalogue holds for an offer that has no unconfirmed price in its history. */
    private record Believed(
            String id, BigDecimal price, @Nullable String currency) {}

    /** Must be asked before the changes are applied. It reads the history of few but new offers. */
    List<String> wildAmong(List<ListedOffer> changed) {
        if (changed.isEmpty()) {
            return List.of();
        }
        List<Offer> offers = changed.stream().map(ListedOffer::offer).toList();
        Map<String, Believed> believed = believed(offers);
        List<Offer> suspects = offers.stream()
                .filter(offer -> !isNear(offer, believed.get(offer.id())))
                .toList();
        Map<String, List<PricePoint>> earlier = new HistoryAtRun(jdbc, shop, run).pointsOf(idsOf(suspects));
        return idsOf(suspects.stream()
                .filter(offer ->
                        WildPrices.isWild(earlier.getOrDefault(offer.id(), List.of()), offer.price(), offer.currency()))
                .toList());
    }

    /** Must be asked after all changes are applied. Pages that are only read again are no later, so do not count. */
    List<String> seenAgainAt(Instant seenAt) {
        return jdbc.sql("""
                select distinct id from waiting_prices join offers using (shop, id)
                where shop = ? and at < ? and unseen_in is distinct from ? and availability <> 'missing'
                order by id
                """)
                .params(shop, Times.utc(seenAt), run)
                .query((row, number) -> row.getString("id"))
                .list();
    }

    private Map<String, Believed> believed(List<Offer> offers) {
        return jdbc
                .sql("""
                select id, price, currency from offers
                where shop = ? and id = any(?) and not exists (
                    select from wild_prices wild
                    where (wild.shop, wild.id) = (offers.shop, offers.id) and confirmed_in is null)
                """)
                .params(shop, Columns.array(idsOf(offers)))
                .query((row, number) ->
                        new Believed(row.getString("id"), row.getBigDecimal("price"), row.getString("currency")))
                .list()
                .stream()
                .collect(toMap(Believed::id, each -> each));
    }

    private static boolean isNear(Offer offer, @Nullable Believed before) {
        return before != null
                && Objects.equals(before.currency(), offer.currency())
                && !WildPrices.isLeap(before.price(), offer.price());
    }

    private static List<String> idsOf(List<Offer> offers) {
        return offers.stream().map(Offer::id).toList();
    }
}
