package io.pricemill.platforms.feeds;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Words;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Row;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A Google Merchant feed, as RSS, Atom or a table. */
public final class GoogleFeed extends Feed {
    private static final Pattern PRODUCT_TAGS = Pattern.compile("base\\.google\\.com/ns|<(?:\\w+:)?price>");
    private static final Set<String> USUAL_COLUMNS = Set.of("id", "title", "price", "link", "image_link");
    private static final int ENOUGH_COLUMNS = 3;

    public GoogleFeed() {
        super(
                List.of("id", "title", "price"),
                List.of(
                        "link",
                        "image_link",
                        "brand",
                        "gtin",
                        "mpn",
                        "availability",
                        "sale_price",
                        "sale_price_effective_date",
                        "currency",
                        "item_group_id",
                        "color",
                        "colour",
                        "size"));
    }

    @Override
    public String name() {
        return "google-feed";
    }

    @Override
    public String source() {
        return "a Google Merchant feed";
    }

    @Override
    boolean isOwn(FeedFile file) {
        return file.isXml()
                ? PRODUCT_TAGS.matcher(file.opening()).find()
                : header(file)
                        .filter(header -> header.count(USUAL_COLUMNS) >= ENOUGH_COLUMNS)
                        .isPresent();
    }

    @Override
    String listing(Row row, String id) {
        return row.code("item_group_id").orElse(id);
    }

    @Override
    Optional<OfferDraft> offer(Row row, String id, Page page) {
        String title = title(row);
        String expected = row.text("currency").map(ShopText::currency).orElse(page.currency());
        String currency = row.text("price", "sale_price")
                .flatMap(price -> PriceText.currency(price, expected))
                .or(() -> row.text("currency").map(ShopText::currency))
                .orElse(null);
        String settling = currency == null ? expected : currency;
        Optional<BigDecimal> regular = row.text("price").flatMap(price -> WrittenPrice.parse(price, settling));
        Optional<BigDecimal> sale = row.text("sale_price")
                .flatMap(price -> WrittenPrice.parse(price, settling))
                .filter(price -> regular.isEmpty() || price.compareTo(regular.get()) < 0)
                .filter(price -> isSaleOn(row, page));
        return sale.or(() -> regular)
                .map(price -> new OfferDraft(id, title, option(row, title), price)
                        .listPrice(regular.orElse(null))
                        .currency(currency)
                        .brand(row.text("brand").orElse(null))
                        .sku(row.code("mpn").orElse(null))
                        .mpn(wholeCode(row, "mpn"))
                        .gtin(wholeCode(row, "gtin"))
                        .availability(availability(row))
                        .url(page.url(), row.text("link").orElse(null))
                        .image(page.url(), row.text("image_link").orElse(null)));
    }

    private static boolean isSaleOn(Row row, Page page) {
        Instant fetchedAt = page.fetchedAt();
        return row.text("sale_price_effective_date")
                .map(SalePeriod::parse)
                .map(period -> fetchedAt != null && period.contains(fetchedAt))
                .orElse(true);
    }

    /** What tells a variant from the others of its group, unless the title says it. */
    private static String option(Row row, String title) {
        return Stream.of(row.text("color", "colour"), row.text("size"))
                .flatMap(Optional::stream)
                .filter(option -> row.text("item_group_id").isPresent() && !Words.contain(title, option))
                .collect(Collectors.joining(" / "));
    }

    private static Availability availability(Row row) {
        return switch (Header.key(row.text("availability").orElse(""))) {
            case "instock", "limitedavailability", "availablefororder" -> Availability.IN_STOCK;
            case "outofstock", "soldout", "discontinued" -> Availability.OUT_OF_STOCK;
            case "preorder", "backorder", "buildtoorder" -> Availability.PREORDER;
            default -> Availability.UNKNOWN;
        };
    }
}
