package io.pricemill.platforms.feeds;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.tables.Row;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;

/** A Naver EP 3.0 feed. Its prices are in won, and it lists only what is in stock. */
public final class NaverEp extends Feed {
    private static final String WON = "KRW";
    private static final String DELETED = "D";

    public NaverEp() {
        super(
                List.of("id", "title", "price_pc"),
                List.of("link", "image_link", "brand", "maker", "barcode", "model_number", "normal_price", "class"));
    }

    @Override
    public String name() {
        return "naver-ep";
    }

    @Override
    public String source() {
        return "a Naver EP feed";
    }

    @Override
    boolean isOwn(FeedFile file) {
        return header(file).filter(header -> header.has("price_pc")).isPresent();
    }

    @Override
    String listing(Row row, String id) {
        return id;
    }

    @Override
    Optional<OfferDraft> offer(Row row, String id, Page page) {
        String title = title(row);
        boolean deleted = row.text("class").filter(DELETED::equalsIgnoreCase).isPresent();
        return won(row, "price_pc")
                .map(price -> new OfferDraft(id, title, null, price)
                        .listPrice(Amounts.orNull(() -> won(row, "normal_price")))
                        .currency(WON)
                        .brand(row.text("brand", "maker").orElse(null))
                        .sku(row.code("model_number").orElse(null))
                        .mpn(wholeCode(row, "model_number"))
                        .gtin(wholeCode(row, "barcode"))
                        .availability(deleted ? Availability.OUT_OF_STOCK : Availability.IN_STOCK)
                        .url(page.url(), row.text("link").orElse(null))
                        .image(page.url(), row.text("image_link").orElse(null)));
    }

    private static Optional<BigDecimal> won(Row row, String column) {
        return row.text(column).flatMap(price -> WrittenPrice.parse(price, WON));
    }
}
