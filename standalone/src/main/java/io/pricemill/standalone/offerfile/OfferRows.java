package io.pricemill.standalone.offerfile;

import io.pricemill.matching.Item;
import io.pricemill.model.PlainText;
import io.pricemill.model.products.OfferName;
import io.pricemill.platforms.reading.Encodings;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Row;
import io.pricemill.standalone.export.Format;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Turns rows into offers as they come, and keeps no row. */
final class OfferRows {
    private static final int MAX_TITLE_LENGTH = 1000;
    private static final int MAX_LABEL_LENGTH = 200;
    private static final int MAX_DESCRIPTION_LENGTH = 2000;
    private static final String NOT_TEXT = "is not text in the expected encoding (UTF-8, unless you name another)."
            + " For a file from Korean Excel add --encoding cp949; from Western Excel, --encoding windows-1252";

    private final int maxOffers;
    private final Prices prices;
    private final Remarks remarks = new Remarks();
    private final List<Item> items = new ArrayList<>();
    private final Map<OfferName, Long> lines = new HashMap<>();
    private final Map<String, String> sharedNames = new HashMap<>();
    private final List<Waiting> waiting = new ArrayList<>();

    /** An offer whose price can be read only when the whole file has shown its decimal mark. */
    private record Waiting(int index, long line, String number) {}

    OfferRows(char separator, int maxOffers) {
        this.maxOffers = maxOffers;
        this.prices = new Prices(separator);
    }

    void add(Row row) {
        try {
            items.add(item(row));
        } catch (Unreadable flaw) {
            remarks.problem(row.line(), flaw.problem());
        }
        if (items.size() > maxOffers) {
            throw new Refusal(String.format(Locale.ROOT, "it holds more than the limit of %,d offers", maxOffers));
        }
    }

    /** Throws {@link Refusal} if any row could not be read. */
    OfferFile finish() {
        for (Waiting offer : waiting) {
            try {
                items.set(offer.index(), priced(items.get(offer.index()), prices.settle(offer.number())));
            } catch (Unreadable flaw) {
                remarks.problem(offer.line(), flaw.problem());
            }
        }
        remarks.throwProblems();
        return new OfferFile(items, remarks.warnings());
    }

    private Item item(Row row) {
        if (row.flaw() != null) {
            throw new Unreadable(row.flaw());
        }
        OfferName key = key(row);
        String title = text(row, "title", MAX_TITLE_LENGTH);
        if (title == null) {
            remarks.warn(Remarks.Warning.NO_TITLE, row.line());
        }
        String brand = text(row, "brand", MAX_LABEL_LENGTH);
        String mpn = code(row, "mpn");
        String gtin = code(row, "gtin");
        Prices.Price price = prices.read(text(row, "price", MAX_LABEL_LENGTH), text(row, "currency", MAX_LABEL_LENGTH));
        var item = new Item(
                key,
                title == null ? "" : title,
                brand == null ? null : shared(brand),
                mpn == null ? null : Codes.partNumber(mpn, warning -> remarks.warn(warning, row.line())),
                gtin == null ? null : Codes.barcode(gtin, warning -> remarks.warn(warning, row.line())),
                price.amount(),
                price.currency() == null ? null : shared(price.currency()),
                text(row, "description", MAX_DESCRIPTION_LENGTH));
        if (price.ambiguous() != null) {
            waiting.add(new Waiting(items.size(), row.line(), price.ambiguous()));
        }
        return item;
    }

    private OfferName key(Row row) {
        var key = new OfferName(shared(keyPart(row, "shop")), keyPart(row, "id"));
        boolean isRounded = Row.isRounded(key.id());
        if (isRounded) {
            remarks.warn(Remarks.Warning.ROUNDED_ID, row.line());
        }
        Long earlier = lines.putIfAbsent(key, row.line());
        if (earlier != null) {
            String cure = isRounded
                    ? "A spreadsheet has rounded it. Export again, with the column as text"
                    : "Each offer of a shop needs its own id";
            throw new Unreadable("the id %s of shop %s is repeated from line %d. %s"
                    .formatted(ShopText.quote(key.id()), ShopText.quote(key.shop()), earlier, cure));
        }
        return key;
    }

    /** Not tidied, since the output is joined to the input by it. */
    private String keyPart(Row row, String column) {
        String part = Row.bareCode(cell(row, column).strip());
        if (part.isEmpty()) {
            throw new Unreadable("the " + column + " is empty");
        }
        return part;
    }

    private @Nullable String code(Row row, String column) {
        String text = text(row, column, MAX_LABEL_LENGTH);
        return text == null ? null : Row.bareCode(text);
    }

    private @Nullable String text(Row row, String column, int limit) {
        String text = PlainText.oneLine(cell(row, column), limit);
        return text.isEmpty() ? null : text;
    }

    private String cell(Row row, String column) {
        String cell = row.verbatim(column);
        if (Encodings.isGarbled(cell)) {
            throw new Refusal("line " + row.line() + ": the " + column + " " + NOT_TEXT);
        }
        return Format.unguarded(cell);
    }

    /** One copy of a name that many rows repeat. */
    private String shared(String name) {
        return sharedNames.computeIfAbsent(name, first -> first);
    }

    private static Item priced(Item item, BigDecimal price) {
        return new Item(
                item.key(),
                item.title(),
                item.brand(),
                item.mpn(),
                item.gtin(),
                price,
                item.currency(),
                item.description());
    }
}
