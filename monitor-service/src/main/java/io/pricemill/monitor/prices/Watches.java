package io.pricemill.monitor.prices;

import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.model.money.Currencies;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopFreshness;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import io.pricemill.monitor.prices.rules.Targets;
import io.pricemill.monitor.prices.rules.Watchlist;
import io.pricemill.monitor.rates.WantedCurrencies;
import io.pricemill.monitor.runs.Run;
import io.pricemill.monitor.runs.Runs;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** The watches in force, and what they need of the catalogue. */
@Component
record Watches(LiveSettings live, Runs runs, WatchBook book) implements WantedCurrencies {

    Settings settings() {
        return live.current();
    }

    List<PriceWatch> all() {
        return Stream.concat(settings().alerts().watches().stream(), book.stored().stream())
                .toList();
    }

    boolean isEmpty() {
        return settings().alerts().watches().isEmpty() && book.storedIds().isEmpty();
    }

    List<PriceWatch> onProducts() {
        return all().stream()
                .filter(watch -> watch.subject() == PriceWatch.Subject.PRODUCT)
                .toList();
    }

    List<Redirect> redirects(Catalogue catalogue) {
        return catalogue.redirects(
                onProducts().stream().map(watch -> Long.valueOf(watch.text())).toList());
    }

    /** The watched products that the catalogue holds. */
    List<Product> products(Catalogue catalogue, List<Redirect> redirects) {
        return catalogue.products(onProducts().stream()
                .map(watch -> Watchlist.currentId(watch, redirects))
                .toList());
    }

    Watchlist compile(List<Redirect> redirects) {
        return new Watchlist(all(), settings().matching().aliases(), redirects);
    }

    Targets targets(Catalogue catalogue) {
        SingletonSupplier<Exchange> exchange = SingletonSupplier.of(() -> exchange(catalogue));
        return new Targets(settings().site().currency(), exchange::obtain);
    }

    /** The site's own, with the targets' currencies added. It has no currency while the site's is undecided. */
    private Exchange exchange(Catalogue catalogue) {
        Currencies site = catalogue.rates().currencies(settings());
        if (site.site() == null || (site.configured() == null && isFirstRoundUnderWay(catalogue))) {
            return Exchange.NONE;
        }
        return site.including(ofTargets()).exchange();
    }

    @Override
    public Set<String> ofTargets() {
        return all().stream()
                .map(PriceWatch::target)
                .filter(Objects::nonNull)
                .map(Target::currency)
                .filter(Objects::nonNull)
                .collect(toSet());
    }

    /** Until it ends, the commonest currency is only that of the fastest shop. */
    private boolean isFirstRoundUnderWay(Catalogue catalogue) {
        Set<String> listed = catalogue.shops().stream().map(ShopFreshness::shop).collect(toSet());
        return !runs.anyShopJudgedTwice()
                && settings().shops().stream()
                        .map(ShopSettings::id)
                        .filter(shop -> !listed.contains(shop))
                        .anyMatch(shop ->
                                runs.newestJudged(shop).map(Run::wasReleased).orElse(true));
    }
}
