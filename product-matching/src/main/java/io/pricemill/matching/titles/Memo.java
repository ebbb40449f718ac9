package io.pricemill.matching.titles;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;

/**
 * Remembers a function's results, so that equal arguments share one. It starts afresh when it is full, which costs only
 * some sharing. Several threads may use it at once.
 */
public final class Memo<K, V> {
    static final int CAPACITY = 50_000;

    private final Map<K, V> known = new ConcurrentHashMap<>();
    private final Function<K, V> function;

    Memo(Function<K, V> function) {
        this.function = function;
    }

    /** Gives one object for equal values. */
    public static <T> Memo<T, T> ofValues() {
        return new Memo<>(Function.identity());
    }

    public V of(K argument) {
        V result = known.get(argument);
        if (result != null) {
            return result;
        }
        if (known.size() >= CAPACITY) {
            known.clear();
        }
        return known.computeIfAbsent(argument, function);
    }
}
