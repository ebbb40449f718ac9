package io.pricemill.matcher.imports;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.pricemill.kit.sql.Columns;
import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Finds the ids of the offers that a file names in one shop. */
final class OfferIds {
    private static final Pattern NUMBER = Pattern.compile("\\d+(?:\\.00?)?");
    private static final Pattern DECIMALS = Pattern.compile("\\.00?$");
    private static final Pattern PADDING = Pattern.compile("^0+|" + DECIMALS.pattern());
    private static final int MAX_QUOTE_LENGTH = 200;

    private final Naming naming;
    private final Map<String, List<String>> idsByKey;

    private record Match(String key, String id) {}

    OfferIds(JdbcClient jdbc, String shop, Naming naming, List<Series> all) {
        this.naming = naming;
        String keyed = switch (naming) {
            case ID -> """
                    select shop, regexp_replace(id, '%s', '', 'g') as key, id
                    from (select shop, id from offers union select shop, id from former_offers) known""".formatted(PADDING.pattern());
            case SKU -> "select shop, sku as key, id from offers";
            case URL -> "select shop, url as key, id from offers";
        };
        idsByKey = jdbc
                .sql("select key, id from (" + keyed + ") keyed where shop = ? and key in (select unnest(?::text[]))")
                .params(shop, Columns.array(all.stream().map(this::keyOf).toList()))
                .query((row, number) -> new Match(row.getString("key"), row.getString("id")))
                .list()
                .stream()
                .collect(groupingBy(Match::key, mapping(Match::id, toList())));
    }

    /** An id that no crawl has seen is of an offer that is gone or to come. Throws if the name could mean several. */
    String of(Series series) {
        List<String> ids = idsByKey.getOrDefault(keyOf(series), List.of());
        boolean standsAsItIs =
                ids.contains(series.name()) || !NUMBER.matcher(series.name()).matches();
        if (naming == Naming.ID && standsAsItIs) {
            return series.name();
        }
        if (naming == Naming.ID && ids.isEmpty()) {
            return DECIMALS.matcher(series.name()).replaceFirst("");
        }
        if (ids.size() == 1) {
            return ids.get(0);
        }
        throw new OperatorException(
                "Nothing was imported. On line %d, the %s \"%s\" fits %s of %s. Give the offer's id from export offers, in a text column named id."
                        .formatted(
                                series.line(),
                                naming.code(),
                                PlainText.oneLine(series.name(), MAX_QUOTE_LENGTH),
                                ids.isEmpty() ? "no crawled offer" : ids.size() + " offers",
                                series.shop()));
    }

    /** A spreadsheet writes the id 007 as 7 or 7.0. */
    private String keyOf(Series series) {
        boolean isNumber = naming == Naming.ID && NUMBER.matcher(series.name()).matches();
        return isNumber ? PADDING.matcher(series.name()).replaceAll("") : series.name();
    }
}
