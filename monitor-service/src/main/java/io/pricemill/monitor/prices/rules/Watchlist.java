package io.pricemill.monitor.prices.rules;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;

/** Watches, ready to be held against offers. */
public final class Watchlist {
    private final List<Entry> entries = new ArrayList<>();
    private final Map<String, Predicate<Wording>> coverage = new HashMap<>();

    /** A watch, and the key under which it is remembered. */
    public record Entry(String key, PriceWatch watch) {}

    private record Wording(String product, Words brand, Words title, Words both) {
        /** Shops often give their own name as the brand, and start the title with the real one. */
        boolean isBy(String name) {
            return brand.has(name) || (brand.letters().isEmpty() ? title.has(name) : title.startsWith(name));
        }
    }

    /** A watch on a merged product follows its redirect, and one on a brand covers its aliases. */
    public Watchlist(List<PriceWatch> watches, List<List<String>> aliases, List<Redirect> redirects) {
        List<List<String>> spellings = aliases.stream()
                .map(alias ->
                        alias.stream().map(name -> Words.of(name).letters()).toList())
                .toList();
        for (PriceWatch watch : watches) {
            var entry = new Entry(keyOf(watch), watch);
            entries.add(entry);
            coverage.put(entry.key(), coverageOf(watch, spellings, redirects));
        }
    }

    /**
     * A stored watch's id. A configured watch's key stays the same while the subject and the target do, whatever their
     * case and accents.
     */
    public static String keyOf(PriceWatch watch) {
        String id = watch.id();
        if (id != null) {
            return id;
        }
        Target target = watch.target();
        String price = target == null
                ? ""
                : target.amount().stripTrailingZeros().toPlainString() + requireNonNullElse(target.currency(), "");
        Words words = Words.of(watch.text());
        String identity = String.join(
                "/", watch.subject().code(), words.letters(), words.gaps().toString(), price);
        return UUID.nameUUIDFromBytes(identity.getBytes(UTF_8)).toString();
    }

    public List<Entry> entries() {
        return entries;
    }

    public List<Entry> covering(ShopOffer offer) {
        String brand = requireNonNullElse(offer.offer().brand(), "");
        String title = offer.offer().title();
        var wording = new Wording(offer.product(), Words.of(brand), Words.of(title), Words.of(brand + " " + title));
        return entries.stream()
                .filter(entry -> requireNonNull(coverage.get(entry.key())).test(wording))
                .toList();
    }

    private static Predicate<Wording> coverageOf(
            PriceWatch watch, List<List<String>> aliases, List<Redirect> redirects) {
        return switch (watch.subject()) {
            case PRODUCT -> {
                String id = Long.toString(currentId(watch, redirects));
                yield offer -> offer.product().equals(id);
            }
            case BRAND -> {
                String brand = Words.of(watch.text()).letters();
                Set<String> names = new HashSet<>(Set.of(brand));
                aliases.stream().filter(alias -> alias.contains(brand)).forEach(names::addAll);
                yield offer -> names.stream().anyMatch(offer::isBy);
            }
            case SEARCH -> {
                var search = new Search(Words.of(watch.text()));
                yield offer -> search.isIn(offer.both());
            }
        };
    }

    /** The id that a watched product has today. */
    public static long currentId(PriceWatch watch, List<Redirect> redirects) {
        long id = Long.parseLong(watch.text());
        return redirects.stream()
                .filter(redirect -> redirect.from() == id)
                .map(Redirect::to)
                .findFirst()
                .orElse(id);
    }
}
