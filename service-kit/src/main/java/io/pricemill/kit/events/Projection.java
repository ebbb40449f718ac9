package io.pricemill.kit.events;

import io.pricemill.model.events.Event;
import java.util.List;

/** Keeps views in step with a service's own events. It decides nothing, so replaying the log gives the same views. */
public interface Projection {
    void apply(Event event);

    /** Events that were appended together. The views must end as if each had been applied in turn, as a replay does. */
    default void applyAll(List<? extends Event> events) {
        events.forEach(this::apply);
    }

    /** Keeps each of these in step. */
    static Projection allOf(List<Projection> views) {
        return new Projection() {
            @Override
            public void apply(Event event) {
                views.forEach(view -> view.apply(event));
            }

            @Override
            public void applyAll(List<? extends Event> events) {
                views.forEach(view -> view.applyAll(events));
            }
        };
    }
}
