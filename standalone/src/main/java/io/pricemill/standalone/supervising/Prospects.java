package io.pricemill.standalone.supervising;

import io.pricemill.kit.consuming.Dispatcher;
import io.pricemill.monitor.alerts.AlertDelivery;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Whether a wait can still end by itself.
 *
 * @param troubles those of the services that bear on the wait
 * @param awaited the streams whose events it waits for, as far as they are known
 */
record Prospects(List<String> troubles, List<String> awaited, Supplier<Set<String>> parked) {

    boolean areGood() {
        return troubles.stream().allMatch(this::isHarmless);
    }

    /** A parked record holds up its own stream and no other. */
    private boolean isHarmless(String trouble) {
        return trouble.contains(AlertDelivery.POSTING)
                || (trouble.contains(" has trouble " + Dispatcher.PARKED + ":")
                        && !parked.get().containsAll(awaited));
    }
}
