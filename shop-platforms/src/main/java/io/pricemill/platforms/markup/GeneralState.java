package io.pricemill.platforms.markup;

import io.pricemill.platforms.markup.visible.VisiblePage;
import io.pricemill.platforms.money.WrittenPrice;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Words;
import java.math.BigDecimal;
import java.util.Currency;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The object in a page's state, such as that of Next or Nuxt, that has the page's name and a price. */
record GeneralState(
        HtmlPage page,
        VisiblePage visible,
        String title,
        @Nullable String pageCurrency) {
    private static final int MAX_PRICE_LEVELS = 3;

    List<Thing> things() {
        String name = Words.folded(title);
        if (name.isEmpty() || visible.isList()) {
            return List.of();
        }
        List<Thing> namesakes = State.objectsIn(page, script -> script.contains("rice")).stream()
                .filter(object -> Words.folded(name(object).text()).equals(name))
                .flatMap(product -> described(product).stream())
                .toList();
        // Namesakes at different prices are other colours or other sellers, and nothing says which is shown.
        long prices = namesakes.stream()
                .map(product -> product.first("offers").flatMap(offer -> offer.text("price")))
                .distinct()
                .count();
        return prices == 1 ? namesakes.subList(0, 1) : List.of();
    }

    private static State name(State object) {
        return object.get("name", "title", "productName", "displayName");
    }

    private Optional<Thing> described(State product) {
        List<Description> variants = product.get("variants", "skus").elements().stream()
                .flatMap(variant ->
                        offer(variant, product)
                                .map(offer -> offer.with("name", name(variant).json()))
                                .stream())
                .toList();
        List<Description> offers =
                variants.isEmpty() ? offer(product, product).stream().toList() : variants;
        State brand = product.get("brand");
        Description described = Description.product()
                .with("name", name(product).json())
                .with("brand", (brand.json().isObject() ? name(brand) : brand).json());
        return offers.isEmpty()
                ? Optional.empty()
                : Optional.of(described.offering(offers).thing());
    }

    private Optional<Description> offer(State item, State product) {
        String currency = currency(product).orElse(null);
        State value = price(item);
        State holder = item;
        for (int level = 0; level < MAX_PRICE_LEVELS && value.json().isObject(); level++) {
            holder = value;
            currency = currency(holder).orElse(currency);
            value = Stream.of(price(holder), holder.get("current", "sale", "value", "amount", "centAmount"))
                    .filter(State::isPresent)
                    .findFirst()
                    .orElse(holder);
        }
        String stated = currency(item).orElse(currency);
        boolean inCents = holder.json().has("centAmount");
        State stock = item.get("inStock", "isInStock", "available", "isAvailable", "availableForSale");
        return amount(value, inCents, stated == null ? pageCurrency : stated).map(amount -> {
            Description offer = Description.offer()
                    .price(amount)
                    .with("priceCurrency", Optional.ofNullable(stated))
                    .with("sku", item.get("sku").json());
            return stock.json().isBoolean() ? offer.inStock(stock.json().asBoolean()) : offer;
        });
    }

    private static State price(State item) {
        return item.get(
                "salePrice",
                "sale_price",
                "finalPrice",
                "final_price",
                "currentPrice",
                "current_price",
                "sellingPrice",
                "specialPrice",
                "special_price",
                "discountedPrice",
                "price",
                "prices",
                "pricing");
    }

    private static Optional<String> currency(State item) {
        return Optional.ofNullable(ShopText.currency(
                item.get("currency", "currencyCode", "priceCurrency").text()));
    }

    /** A whole number may count units or cents, so it is a price only where something settles which. */
    private Optional<BigDecimal> amount(State value, boolean inCents, @Nullable String currency) {
        int decimals = currency == null ? 2 : Currency.getInstance(currency).getDefaultFractionDigits();
        boolean bareDigits = value.text().chars().allMatch(Character::isDigit);
        BigDecimal amount = Amounts.orNull(
                () -> value.json().isString() ? WrittenPrice.parse(value.text(), currency) : Amounts.of(value.json()));
        return Optional.ofNullable(amount)
                .map(stated -> inCents ? stated.movePointLeft(decimals) : stated)
                .filter(stated -> inCents || !bareDigits || decimals == 0 || visible.shows(stated));
    }
}
