package io.pricemill.kit.events;

import io.pricemill.model.events.Event;

/** Keeps views in step with a service's own events. It decides nothing, so replaying the log gives the same views. */
public interface Projection {
    void apply(Event event);
}
