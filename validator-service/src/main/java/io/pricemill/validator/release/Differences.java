package io.pricemill.validator.release;

import io.pricemill.model.Batches;
import io.pricemill.model.PlainText;
import io.pricemill.model.events.RunDifferences;
import io.pricemill.model.events.RunDifferences.Example;
import io.pricemill.model.events.RunDifferences.Price;
import io.pricemill.model.events.RunDifferences.Sample;
import io.pricemill.model.offers.ListedOffer;
import io.pricemill.model.offers.OfferChanges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Counts how a run differs from what is released, and keeps a few examples. Its result is small whatever the run. */
public final class Differences {
    private static final int IDS_AT_ONCE = 1_000;
    private static final int LONGEST_TITLE = 200;
    private static final int LONGEST_URL = 2_000;

    /** Looks up some of the shop's released offers. */
    public interface ReleasedOffers {
        Map<String, PricedOffer> among(List<String> ids);
    }

    private Differences() {}

    /** Takes the {@code changes} that the run would make if it were complete. */
    public static RunDifferences of(OfferChanges changes, ReleasedOffers released) {
        var added = new Tally();
        var changed = new Tally();
        for (List<ListedOffer> batch : Batches.of(changes.changed(), IDS_AT_ONCE)) {
            List<PricedOffer> some =
                    batch.stream().map(listed -> PricedOffer.of(listed.offer())).toList();
            Map<String, PricedOffer> before =
                    released.among(some.stream().map(PricedOffer::id).toList());
            for (PricedOffer offer : some) {
                PricedOffer old = before.get(offer.id());
                if (old == null) {
                    added.add(example(offer, null, offer.price()));
                } else if (!isSame(old.price(), offer.price())) {
                    changed.add(example(offer, old.price(), offer.price()));
                }
            }
        }
        return new RunDifferences(vanished(changes.missing(), released), added.sample(), changed.sample());
    }

    private static Sample vanished(List<String> ids, ReleasedOffers released) {
        List<String> first = ids.stream().limit(RunDifferences.MOST_EXAMPLES).toList();
        List<Example> examples = released.among(first).values().stream()
                .sorted(Comparator.comparing(PricedOffer::id))
                .map(offer -> example(offer, offer.price(), null))
                .toList();
        return new Sample(ids.size(), examples);
    }

    private static boolean isSame(Price one, Price other) {
        return one.amount().compareTo(other.amount()) == 0 && Objects.equals(one.currency(), other.currency());
    }

    private static Example example(PricedOffer offer, @Nullable Price before, @Nullable Price after) {
        String url = offer.url() == null || offer.url().length() > LONGEST_URL ? null : offer.url();
        return new Example(offer.id(), PlainText.cut(offer.title(), LONGEST_TITLE), url, before, after);
    }

    private static final class Tally {
        private final List<Example> examples = new ArrayList<>();
        private int count;

        void add(Example example) {
            count++;
            if (examples.size() < RunDifferences.MOST_EXAMPLES) {
                examples.add(example);
            }
        }

        Sample sample() {
            return new Sample(count, List.copyOf(examples));
        }
    }
}
