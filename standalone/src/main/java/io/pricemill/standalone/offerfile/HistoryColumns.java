package io.pricemill.standalone.offerfile;

import static java.util.stream.Collectors.toSet;

import io.pricemill.matcher.imports.Naming;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Row;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Which of a header's columns holds each part of a price point. */
final class HistoryColumns {
    static final String EXPECTED = "It needs a row for each offer and date, with the columns shop, id, at and price";

    /** Of a field's headings, the first that the file has is read. */
    enum Field {
        SHOP("shop", "shop_id", "shop_name", "store", "retailer", "seller", "merchant", "쇼핑몰", "판매처"),
        ID("id", "offer_id", "variant_id", "item_id", "product_id", "상품번호"),
        SKU("sku"),
        URL("url", "link", "product_url"),
        AT(
                "at",
                "timestamp",
                "datetime",
                "date",
                "day",
                "seen_at",
                "checked_at",
                "recorded_at",
                "scraped_at",
                "날짜",
                "일시",
                "time"),
        TIME("time"),
        PRICE("price", "current_price", "amount", "가격", "판매가"),
        SALE_PRICE("sale_price", "할인가"),
        LIST_PRICE("list_price", "regular_price", "original_price", "compare_at_price", "was_price", "정가"),
        CURRENCY("currency", "currency_code", "통화"),
        AVAILABILITY("availability", "in_stock", "available", "stock", "stock_status", "재고");

        @SuppressWarnings("ImmutableEnumChecker") // List.of cannot be changed.
        private final List<String> headings;

        Field(String... headings) {
            this.headings = List.of(headings);
        }
    }

    private final Map<Field, String> headings = new EnumMap<>(Field.class);

    /** Throws {@link Refusal} if a column that is needed is missing. */
    HistoryColumns(Header header, boolean shopIsGiven) {
        for (Field field : Field.values()) {
            field.headings.stream()
                    .filter(header::has)
                    .findFirst()
                    .ifPresent(heading -> headings.put(field, Header.key(heading)));
        }
        require(header, has(Field.SHOP) || shopIsGiven, "shop", "Add it, or name the shop with --shop");
        require(header, has(Field.ID) || has(Field.SKU) || has(Field.URL), "id", EXPECTED);
        require(header, has(Field.AT), "at", EXPECTED);
        require(header, has(Field.PRICE), "price", EXPECTED);
        requireOneId(header);
        if (!Set.of("date", "day", "날짜").contains(headings.get(Field.AT))) {
            headings.remove(Field.TIME);
        }
    }

    static Set<String> known() {
        return Stream.of(Field.values())
                .flatMap(field -> field.headings.stream())
                .collect(toSet());
    }

    Set<String> used() {
        return Set.copyOf(headings.values());
    }

    Naming naming() {
        if (has(Field.ID)) {
            return Naming.ID;
        }
        return has(Field.SKU) ? Naming.SKU : Naming.URL;
    }

    /** Empty if the file has no such column. */
    String key(Field field) {
        return headings.getOrDefault(field, "");
    }

    Optional<String> text(Row row, Field field) {
        return Optional.ofNullable(headings.get(field)).flatMap(row::text);
    }

    /** The cell that names the offer, untidied. */
    String name(Row row) {
        Field field = Field.valueOf(naming().name());
        return text(row, field).isEmpty() ? "" : row.verbatim(key(field));
    }

    private boolean has(Field field) {
        return headings.containsKey(field);
    }

    /** A tracker's table has a row number named id, and its prices must not go to the offers of those numbers. */
    private static void requireOneId(Header header) {
        List<String> ids = Field.ID.headings.stream().filter(header::has).toList();
        if (ids.size() > 1 && ids.contains("id")) {
            throw new Refusal("the header on line %d has the columns %s, and id may only number the rows."
                            .formatted(header.linesBefore() + 1, String.join(" and ", ids))
                    + " Keep the one that has the offer's id from export offers, and remove or rename the rest");
        }
    }

    private static void require(Header header, boolean found, String column, String cure) {
        if (!found) {
            throw new Refusal("the column %s is missing from the header on line %d, which has %s. %s"
                    .formatted(
                            column, header.linesBefore() + 1, ShopText.quote(String.join(", ", header.names())), cure));
        }
    }
}
