package io.pricemill.matcher.products;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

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
import io.pricemill.matching.OfferKey;
import io.pricemill.matching.Pair;
import io.pricemill.matching.Sizing;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.offers.Size;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Measurement;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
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
        List<Item> batch = batchAfter(new OfferKey("", ""), jdbc);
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
                changes.removed().stream().map(id -> new OfferKey(shop, id)).toList());
    }

    public Proposal match(Set<OfferName> fresh, Rulings rulings) {
        return proposal(matcher.match(keys(fresh), this::productsOf, corrections(rulings)));
    }

    public Proposal matchAll(Rulings rulings) {
        return proposal(matcher.matchAll(corrections(rulings)));
    }

    public Explanation explain(OfferName first, OfferName second, Rulings rulings) {
        return matcher.explain(key(first), key(second), this::productsOf, corrections(rulings));
    }

    public Measurement measure(OfferName offer) {
        Sizing sizing = matcher.sizing(key(offer));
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

    private List<List<OfferKey>> productsOf(Collection<OfferKey> offers) {
        Map<OfferName, Long> products =
                members.productsOf(offers.stream().map(Engine::name).toList());
        return List.copyOf(members.in(products.values()).stream()
                .collect(groupingBy(Member::product, TreeMap::new, mapping(member -> key(member.offer()), toList())))
                .values());
    }

    private Proposal proposal(Grouping grouping) {
        return new Proposal(
                grouping.groups().stream().map(this::group).toList(),
                grouping.doubts().stream().map(this::doubt).toList());
    }

    private Proposal.Group group(Grouping.Group group) {
        return new Proposal.Group(
                group.offers().stream().map(Engine::name).toList(),
                group.links().stream().map(this::joint).toList());
    }

    private Joint joint(Link link) {
        Evidence.Kind basis = switch (link.basis()) {
            case OPERATOR -> Evidence.Kind.OPERATOR;
            case BARCODE -> Evidence.Kind.BARCODE;
            case PART_NUMBER -> Evidence.Kind.PART_NUMBER;
            case TEXT -> Evidence.Kind.TEXT;
        };
        return new Joint(
                name(link.pair().second()), new Evidence(name(link.pair().first()), basis, matcher.evidence(link)));
    }

    private Doubt doubt(Link link) {
        var pair = new OfferPair(name(link.pair().first()), name(link.pair().second()));
        return new Doubt(pair, link.score(), matcher.evidence(link));
    }

    private static Corrections corrections(Rulings rulings) {
        return new Corrections(
                rulings.together().stream().map(Engine::keys).toList(),
                rulings.apart().stream()
                        .map(pair -> new Pair(key(pair.first()), key(pair.second())))
                        .collect(toSet()));
    }

    private static List<Item> batchAfter(OfferKey last, JdbcClient jdbc) {
        return jdbc.sql("""
                select shop, id, title, brand, mpn, gtin, price, currency
                from offers where (shop, id) > (?, ?) order by shop, id limit ?
                """)
                .params(last.shop(), last.id(), BATCH)
                .query((row, number) -> new Item(
                        key(Rows.name(row, "")),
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
        var key = new OfferKey(shop, offer.id());
        return new Item(
                key, offer.title(), offer.brand(), offer.mpn(), offer.gtin(), offer.price(), offer.currency(), null);
    }

    private static Set<OfferKey> keys(Set<OfferName> offers) {
        return offers.stream().map(Engine::key).collect(toSet());
    }

    private static OfferKey key(OfferName offer) {
        return new OfferKey(offer.shop(), offer.id());
    }

    private static OfferName name(OfferKey offer) {
        return new OfferName(offer.shop(), offer.id());
    }
}
