package io.pricemill.kit.metrics;

import static java.util.stream.Collectors.toSet;

import io.micrometer.core.instrument.Meter;
import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.ShopSettings;
import java.util.Set;
import java.util.function.Consumer;

/** Keeps counters that have a shop tag in step with the configuration. */
public final class ShopCounters {
    private final MeterRegistry meters;
    private final Set<String> names;
    private final Consumer<String> startAtZero;
    private Set<String> started = Set.of();

    /** {@code startAtZero} registers a shop's counters: increase() cannot see one that first appears at 1. */
    public ShopCounters(MeterRegistry meters, Set<String> names, Consumer<String> startAtZero) {
        this.meters = meters;
        this.names = names;
        this.startAtZero = startAtZero;
    }

    public void follow(Settings settings) {
        Set<String> shops = settings.shops().stream().map(ShopSettings::id).collect(toSet());
        shops.stream().filter(shop -> !started.contains(shop)).forEach(startAtZero);
        started = shops;
        meters.getMeters().stream()
                .map(Meter::getId)
                .filter(meter -> names.contains(meter.getName()) && !shops.contains(meter.getTag("shop")))
                .forEach(meters::remove);
    }
}
