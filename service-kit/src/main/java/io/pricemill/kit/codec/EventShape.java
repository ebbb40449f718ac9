package io.pricemill.kit.codec;

import io.pricemill.model.events.Stored;

/** A kind of stored event. */
public record EventShape(String type, int version) {

    /** Whether this release can read it. */
    public boolean isKnown() {
        return EventTypes.all().stream().map(EventTypes::storedAs).anyMatch(this::isShapeOf);
    }

    private boolean isShapeOf(Stored stored) {
        return stored.value().equals(type) && stored.version() == version;
    }
}
