package io.pricemill.matcher.products;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.products.OfferName;
import java.util.Collection;
import java.util.List;

/** How offers' names travel to and from SQL. */
final class Rows {
    /** Takes the two parameters of {@link #arrays}. */
    static final String NAMES = "(select * from unnest(?::text[], ?::text[]))";

    private Rows() {}

    static List<Object> arrays(Collection<OfferName> offers) {
        return List.of(
                Columns.array(offers.stream().map(OfferName::shop).toList()),
                Columns.array(offers.stream().map(OfferName::id).toList()));
    }

    static Object array(Collection<Long> numbers) {
        return numbers.stream().mapToLong(Long::longValue).toArray();
    }
}
