package io.pricemill.matching;

import io.pricemill.matching.grouping.Round;
import io.pricemill.matching.index.Blocking;
import io.pricemill.matching.index.Index;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.judging.Weights;
import io.pricemill.matching.titles.TitleReader;
import io.pricemill.matching.titles.Vocabulary;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Holds a catalogue's offers, indexed, and groups them. The result depends on which offers it holds, never on the order
 * in which they came. One thread at a time may use it.
 */
public final class Matcher {
    private final Index index;
    private final Weights weights = Weights.standard();

    /** Each list of {@code aliases} holds spellings of one name, and adds to the built-in table. */
    public Matcher(List<List<String>> aliases) {
        index = Index.withoutItems(new TitleReader(new Vocabulary(aliases)));
    }

    /** Adds offers, or replaces those with the same keys. */
    public void put(Collection<Item> offers) {
        index.put(offers);
    }

    public void remove(Collection<OfferName> offers) {
        offers.forEach(index::remove);
    }

    /** Groups every offer afresh. */
    public Grouping matchAll(Corrections corrections) {
        return new Round(index, weights, index.all(), corrections).group(Settled.NOTHING);
    }

    /**
     * Takes the {@code fresh} offers out of their products and places them again. Other offers stay together, though a
     * fresh offer may join two products. Gives, whole, each group that holds a fresh offer or is what one left behind.
     */
    public Grouping match(Set<OfferName> fresh, Settled settled, Corrections corrections) {
        List<Profile> offers =
                fresh.stream().map(index::find).filter(Objects::nonNull).toList();
        return new Round(index, weights, offers, corrections).group(settled);
    }

    /** A link's evidence in a line, such as {@code same barcode 4006381333931}. It names neither offer. */
    public String evidence(Link link) {
        return Evidence.of(
                link.basis(), held(link.pair().first()), held(link.pair().second()));
    }

    /** Those of the pairs that a full matching compares. No other pair is ever matched directly. */
    public Set<OfferPair> candidatesAmong(Set<OfferPair> pairs) {
        return new Blocking(index, new Rarity(index)).keptOf(pairs);
    }

    /** Judges two offers by today's rules, with the rest of their products as they stand. */
    public Explanation explain(OfferName first, OfferName second, Settled settled, Corrections corrections) {
        return new Explainer(index, weights, corrections, held(first), held(second)).explain(settled);
    }

    public Sizing sizing(OfferName offer) {
        return Sizes.of(held(offer));
    }

    private Profile held(OfferName key) {
        Profile offer = index.find(key);
        if (offer == null) {
            throw new IllegalArgumentException("the matcher holds no offer " + key);
        }
        return offer;
    }
}
