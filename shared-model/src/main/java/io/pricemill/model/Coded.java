package io.pricemill.model;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** An enum that JSON, SQL and exports all spell in lower case. */
public interface Coded {
    String name();

    @JsonValue
    default String code() {
        return name().toLowerCase(Locale.ROOT);
    }

    static <E extends Enum<E> & Coded> E parse(Class<E> type, String code) {
        return Enum.valueOf(type, code.toUpperCase(Locale.ROOT));
    }
}
