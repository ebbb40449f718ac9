package io.pricemill.monitor.prices;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Redirect;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.monitor.prices.rules.Targets;
import io.pricemill.monitor.prices.rules.Watchlist;
import java.util.List;
import org.springframework.stereotype.Component;
import org.springframework.util.function.SingletonSupplier;

/** The watches in force, and what they need of the catalogue. */
@Component
record Watches(Settings settings) {

    List<PriceWatch> all() {
        return settings.alerts().watches();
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
        return new Watchlist(all(), settings.matching().aliases(), redirects);
    }

    Targets targets(Catalogue catalogue) {
        SingletonSupplier<Exchange> exchange = SingletonSupplier.of(() -> catalogue.exchange(settings));
        return new Targets(settings.site().currency(), exchange::obtain);
    }
}
