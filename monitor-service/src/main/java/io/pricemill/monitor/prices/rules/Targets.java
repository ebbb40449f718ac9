package io.pricemill.monitor.prices.rules;

import io.pricemill.model.money.Exchange;
import io.pricemill.model.watches.Survey;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Holds prices against targets, through the site's currency where theirs differ.
 *
 * @param siteCurrency the configured one, if any
 * @param exchange asked only when that does not do, since finding it counts the catalogue's offers
 */
public record Targets(@Nullable String siteCurrency, Supplier<Exchange> exchange) {

    /** The target with its currency filled in, if the site has one. */
    public Target resolve(Target target) {
        if (target.currency() != null) {
            return target;
        }
        return new Target(
                target.amount(),
                siteCurrency != null ? siteCurrency : exchange.get().currency());
    }

    /** Takes a currency as a {@link Survey} names it. */
    public boolean canCompare(Target target, String currency) {
        return isMet(target, BigDecimal.ONE, currency.equals(Survey.NO_CURRENCY) ? null : currency)
                .isPresent();
    }

    boolean needsRate(Target target, @Nullable String currency) {
        return !Objects.equals(resolve(target).currency(), currency);
    }

    /** Nothing if there is no rate. */
    Optional<Boolean> isMet(Target target, BigDecimal price, @Nullable String currency) {
        if (!needsRate(target, currency)) {
            return Optional.of(price.compareTo(target.amount()) <= 0);
        }
        Exchange rates = exchange.get();
        return rates.convert(target.amount(), resolve(target).currency())
                .flatMap(limit -> rates.convert(price, currency).map(worth -> worth.compareTo(limit) <= 0));
    }
}
