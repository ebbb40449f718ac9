package io.pricemill.platforms.markup;

import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** What a page's Open Graph tags say. */
record OpenGraph(Tags tags) {

    String type() {
        return tags.meta("og:type").orElse("").toLowerCase(Locale.ROOT);
    }

    /** A {@code product.group} is a category. */
    boolean isProduct() {
        return type().endsWith("product") || type().endsWith("item");
    }

    Optional<String> title() {
        return tags.meta("og:title");
    }

    Optional<String> image() {
        return tags.meta("og:image", "og:image:secure_url");
    }

    Optional<String> currency() {
        return tags.meta("product:sale_price:currency", "product:price:currency", "og:price:currency");
    }

    List<Thing> things() {
        Optional<String> regular = tags.meta("product:price:amount", "og:price:amount", "og:product:price:amount");
        Optional<String> sale = tags.meta("product:sale_price:amount")
                .filter(text -> amount(text).isPresent());
        if (regular.or(() -> sale).isEmpty() || type().equals("product.group")) {
            return List.of();
        }
        Optional<String> former = tags.meta("product:original_price:amount", "og:price:standard_amount");
        Description offer = Description.offer()
                .with("price", sale.or(() -> regular))
                .formerPrice(former.or(() -> regular).flatMap(this::amount).orElse(null))
                .with("priceCurrency", currency())
                .with("availability", tags.meta("product:availability", "og:availability"));
        return List.of(Description.product()
                .with("brand", tags.meta("product:brand", "og:brand"))
                .with("sku", tags.meta("product:retailer_item_id", "product:sku"))
                .with("gtin", tags.meta("product:ean", "product:upc", "product:gtin"))
                .with("mpn", tags.meta("product:mfr_part_no"))
                .offering(List.of(offer))
                .thing());
    }

    private Optional<BigDecimal> amount(String text) {
        String currency = currency().map(ShopText::currency).orElse(null);
        return Optional.ofNullable(Amounts.orNull(() -> WrittenPrice.parse(text, currency)));
    }
}
