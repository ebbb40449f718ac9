package io.pricemill.standalone.offerfile;

import io.pricemill.matcher.imports.Naming;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.products.OfferName;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Row;
import io.pricemill.standalone.export.Format;
import io.pricemill.standalone.offerfile.HistoryColumns.Field;
import java.math.BigDecimal;
import java.math.MathContext;
import java.time.Instant;
import java.util.Currency;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns the cells of one file's rows into price points. What cannot be read throws {@link Unreadable}. */
final class HistoryCells {
    /** A spreadsheet's precision. Past it, a computed 12.99 is saved as 12.989999999999998. */
    private static final MathContext SIGNIFICANT = new MathContext(15);

    private final HistoryColumns columns;
    private final HistoryDialect dialect;
    private final Moments moments;
    private final Prices prices = Prices.assumingNothing();

    HistoryCells(HistoryColumns columns, HistoryDialect dialect, Instant now) {
        this.columns = columns;
        this.dialect = dialect;
        this.moments = new Moments(new Dates(dialect.dateOrder(), now), dialect.zone(), now);
    }

    /** Takes every row before the first is read, since any may show how the file writes dates and decimals. */
    void learnFrom(Row row) {
        try {
            moments.learnFrom(when(row));
            price(row, Field.PRICE);
            price(row, Field.SALE_PRICE);
            price(row, Field.LIST_PRICE);
        } catch (Unreadable reportedWhenRead) {
            // Reading the row finds the same flaw, and names its line.
        }
    }

    OfferName offer(Row row) {
        if (row.flaw() != null) {
            throw new Unreadable(row.flaw());
        }
        String shop = columns.text(row, Field.SHOP)
                .or(() -> Optional.ofNullable(dialect.shop()))
                .orElseThrow(() -> new Unreadable("the shop is empty. Fill it in, or name it with --shop"));
        String name = Row.bareCode(Format.unguarded(columns.name(row)).strip());
        String column = columns.naming().code();
        if (name.isEmpty()) {
            throw new Unreadable("the " + column + " is empty. Fill it in, or remove the row");
        }
        if (Row.isRounded(name)) {
            throw new Unreadable("a spreadsheet has rounded the %s to %s. Export again, with the column as text"
                    .formatted(column, ShopText.quote(name)));
        }
        if (name.indexOf('\0') >= 0) {
            throw new Unreadable("the " + column + " is not plain text. Correct it, or remove the row");
        }
        return new OfferName(Format.unguarded(shop), name);
    }

    /** Empty for an offer that could not be bought and showed no price. */
    Optional<PricePoint> point(Row row, OfferName name) {
        Instant at = moments.read(when(row));
        Availability stock =
                StockWords.read(columns.text(row, Field.AVAILABILITY).orElse(""));
        Prices.Price sale = price(row, Field.SALE_PRICE);
        boolean onSale = amount(sale) != null;
        Prices.Price price = onSale ? sale : price(row, Field.PRICE);
        BigDecimal amount = amount(price);
        if (amount == null && !stock.canBeBought()) {
            return Optional.empty();
        }
        if (amount == null) {
            throw new Unreadable("the price is %s. Fill it in, or remove the row"
                    .formatted(
                            columns.text(row, Field.PRICE).map(ShopText::quote).orElse("empty")));
        }
        BigDecimal listed = amount(price(row, Field.LIST_PRICE));
        BigDecimal listPrice = listed == null && onSale ? amount(price(row, Field.PRICE)) : listed;
        Offer scaled = asCrawled(name, amount, listPrice, price.currency());
        return Optional.of(new PricePoint(
                name.shop(), name.id(), at, scaled.price(), scaled.listPrice(), scaled.currency(), stock));
    }

    /** With the limits and the scale of a crawled offer. */
    private Offer asCrawled(
            OfferName name, BigDecimal price, @Nullable BigDecimal listPrice, @Nullable String currency) {
        try {
            String id = columns.naming() == Naming.ID ? name.id() : "unknown";
            return new Offer(id, "", null, null, null, price, listPrice, currency, Availability.UNKNOWN, null, null);
        } catch (IllegalArgumentException beyondLimits) {
            throw new Unreadable(beyondLimits.getMessage() + ". Correct it, or remove the row");
        }
    }

    private String when(Row row) {
        String date = columns.text(row, Field.AT)
                .orElseThrow(() -> new Unreadable("the date is empty. Fill it in, or remove the row"));
        return columns.text(row, Field.TIME).map(time -> date + " " + time).orElse(date);
    }

    private Prices.Price price(Row row, Field field) {
        String currency = columns.text(row, Field.CURRENCY).orElse(null);
        String text = columns.text(row, field).orElse(null);
        Prices.Price price = prices.read(text, currency, dialect.currency());
        String stated = ShopText.currency(currency);
        if (text != null && stated != null && !stated.equals(price.currency())) {
            throw new Unreadable("the price %s is not in the row's currency, %s. Correct one of them"
                    .formatted(ShopText.quote(text), stated));
        }
        return price;
    }

    private @Nullable BigDecimal amount(Prices.Price price) {
        String number = price.ambiguous();
        if (number == null) {
            return price.amount() == null ? null : price.amount().round(SIGNIFICANT);
        }
        DecimalMark mark = Optional.ofNullable(dialect.decimalMark())
                .or(prices::decimalMark)
                .or(() ->
                        hasThreeDecimals(price.currency(), number) ? Optional.of(DecimalMark.POINT) : Optional.empty())
                .orElseThrow(() -> new Unreadable("the price " + ShopText.quote(number)
                        + " could hold either thousands or decimals. Add --decimal-mark point or comma"));
        return Prices.withMark(number, mark);
    }

    private static boolean hasThreeDecimals(@Nullable String currency, String number) {
        return currency != null
                && Currency.getInstance(currency).getDefaultFractionDigits() == 3
                && number.contains(".");
    }
}
