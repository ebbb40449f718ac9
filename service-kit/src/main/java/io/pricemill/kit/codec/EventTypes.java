package io.pricemill.kit.codec;

import static java.util.Objects.requireNonNull;

import io.pricemill.model.events.Event;
import io.pricemill.model.events.Stored;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Maps stored names and versions to event classes, and back. */
public final class EventTypes {
    private static final List<Class<? extends Event>> ALL =
            recordsUnder(Event.class).toList();

    private EventTypes() {}

    public static List<Class<? extends Event>> all() {
        return ALL;
    }

    public static Stored storedAs(Class<? extends Event> type) {
        return requireNonNull(type.getAnnotation(Stored.class), type + " has no stored name");
    }

    public static Class<? extends Event> find(String name, int version) {
        return ALL.stream()
                .filter(type ->
                        storedAs(type).value().equals(name) && storedAs(type).version() == version)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "version %d of the event %s needs a newer Pricemill".formatted(version, name)));
    }

    private static Stream<Class<? extends Event>> recordsUnder(Class<? extends Event> type) {
        if (type.isRecord()) {
            return Stream.of(type);
        }
        return Arrays.stream(type.getPermittedSubclasses())
                .flatMap(child -> recordsUnder(child.asSubclass(Event.class)));
    }
}
