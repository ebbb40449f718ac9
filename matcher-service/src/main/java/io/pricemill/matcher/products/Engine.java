package io.pricemill.matcher.products;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.pricemill.kit.catalogue.OfferRows;
import io.pricemill.matcher.grouping.Joint;
import io.pricemill.matcher.grouping.Member;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.grouping.Rulings;
import io.pricemill.matching.Corrections;
import io.pricemill.matching.Explanation;
import io.pricemill.matching.Grouping;
import io.pricemill.matching.Item;
import io.pricemill.matching.Link;
import io.pricemill.matching.Matcher;
import io.pricemill.matching.Sizing;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The matching engine, holding the catalogue's offers and speaking the service's words. */
public final class Engine {
    private static final int BATCH = 10_000;

    private final Matcher matcher;
    private final Members members;

    private Engine(Matcher matcher, Members members) {
        this.matcher = matcher;
        this.members = members;
    }

    /** Fills an empty matcher with every offer that the current transaction sees. */
    public static Engine load(Matcher empty, JdbcClient jdbc) {
        List<Item> batch = batchAfter(new OfferName("", ""), jdbc);
        while (!batch.isEmpty()) {
            empty.put(batch);
            batch = batchAfter(batch.get(batch.size() - 1).key(), jdbc);
        }
        return new Engine(empty, new Members(jdbc));
    }

    public void update(String shop, OfferChanges changes) {
        matcher.put(changes.changed().stream()
                .map(listed -> item(shop, listed.offer()))
                .toList());
        matcher.remove(
                changes.removed().stream().map(id -> new OfferName(shop, id)).toList());
    }

    public Proposal match(Set<OfferName> fresh, Rulings rulings) {
        return proposal(matcher.match(fresh, this::productsOf, corrections(rulings)));
    }

    public Proposal matchAll(Rulings rulings) {
        return proposal(matcher.matchAll(corrections(rulings)));
    }

    public Explanation explain(OfferName first, OfferName second, Rulings rulings) {
        return matcher.explain(first, second, this::productsOf, corrections(rulings));
    }

    public Measurement measure(OfferName offer) {
        Sizing sizing = matcher.sizing(offer);
        return new Measurement(offer, sizing.family(), size(sizing.label(), sizing.content()));
    }

    private static @Nullable Size size(@Nullable String label, Sizing.@Nullable Content content) {
        if (label == null) {
            return null;
        }
        if (content == null) {
            return new Size(label, null, null);
        }
        // In the form that the database gives back, so that an unchanged size is an equal record.
        return new Size(label, new BigDecimal(content.amount().toPlainString()), content.unit());
    }

    private List<List<OfferName>> productsOf(Collection<OfferName> offers) {
        Map<OfferName, Long> products = members.productsOf(offers);
        return List.copyOf(members.in(products.values()).stream()
                .collect(groupingBy(Member::product, TreeMap::new, mapping(Member::offer, toList())))
                .values());
    }

    private Proposal proposal(Grouping grouping) {
        return new Proposal(
                grouping.groups().stream().map(this::group).toList(),
                grouping.doubts().stream().map(this::doubt).toList());
    }

    private Proposal.Group group(Grouping.Group group) {
        return new Proposal.Group(
                group.offers(), group.links().stream().map(this::joint).toList());
    }

    private Joint joint(Link link) {
        Evidence.Kind basis = switch (link.basis()) {
            case OPERATOR -> Evidence.Kind.OPERATOR;
            case BARCODE -> Evidence.Kind.BARCODE;
            case PART_NUMBER -> Evidence.Kind.PART_NUMBER;
            case TEXT -> Evidence.Kind.TEXT;
        };
        return new Joint(link.pair().second(), new Evidence(link.pair().first(), basis, matcher.evidence(link)));
    }

    private Doubt doubt(Link link) {
        return new Doubt(link.pair(), link.score(), matcher.evidence(link));
    }

    private static Corrections corrections(Rulings rulings) {
        return new Corrections(rulings.together(), rulings.apart());
    }

    private static List<Item> batchAfter(OfferName last, JdbcClient jdbc) {
        return jdbc.sql("""
                select shop, id, title, brand, mpn, gtin, price, currency
                from offers where (shop, id) > (?, ?) order by shop, id limit ?
                """)
                .params(last.shop(), last.id(), BATCH)
                .query((row, number) -> new Item(
                        OfferRows.name(row, ""),
                        row.getString("title"),
                        row.getString("brand"),
                        row.getString("mpn"),
                        row.getString("gtin"),
                        row.getBigDecimal("price"),
                        row.getString("currency"),
                        null))
                .list();
    }

    private static Item item(String shop, Offer offer) {
        var key = new OfferName(shop, offer.id());
        return new Item(
                key, offer.title(), offer.brand(), offer.mpn(), offer.gtin(), offer.price(), offer.currency(), null);
    }
}
