package io.pricemill.platforms.markup;

import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.Words;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The page's own product, with all its variants, as Shopify themes and VTEX embed it. */
final class PlatformState {
    private static final String SHOPIFY_NO_OPTION = "Default Title";

    private PlatformState() {}

    static List<Thing> things(HtmlPage page, String title) {
        return State.objectsIn(page, PlatformState::mayHoldProduct).stream()
                .filter(object -> object.json().has("handle") || object.json().has("linkText"))
                .filter(product ->
                        page.hasSlug(product.get("handle", "linkText").text()) || isNamed(product, title))
                .sorted(Comparator.comparing(product ->
                        !page.hasSlug(product.get("handle", "linkText").text())))
                .flatMap(product -> shopify(product).or(() -> vtex(product)).stream())
                .limit(1)
                .toList();
    }

    private static boolean mayHoldProduct(String script) {
        return script.contains("\"compare_at_price\"") || script.contains("commertialOffer");
    }

    private static boolean isNamed(State product, String title) {
        return !title.isEmpty()
                && Words.folded(product.get("title", "productName").text()).equals(Words.folded(title));
    }

    private static Optional<Thing> shopify(State product) {
        List<Description> offers = product.get("variants").elements().stream()
                .filter(variant -> variant.json().has("compare_at_price"))
                .flatMap(variant -> Stream.ofNullable(shopifyAmount(variant.get("price")))
                        .map(price -> shopifyOffer(variant, price)))
                .toList();
        return described(product.get("title"), product.get("vendor"), offers);
    }

    private static Description shopifyOffer(State variant, BigDecimal price) {
        Description offer = Description.offer()
                .price(price)
                .formerPrice(shopifyAmount(variant.get("compare_at_price")))
                .with("name", Optional.of(variant.get("title").text()).filter(name -> !name.equals(SHOPIFY_NO_OPTION)))
                .with("sku", variant.get("sku").json())
                .with("gtin", variant.get("barcode").json())
                .with("url", Optional.of("?variant=" + variant.get("id").text()));
        State available = variant.get("available");
        return available.json().isBoolean() ? offer.inStock(available.json().asBoolean()) : offer;
    }

    /** A number is in hundredths, even of a yen; text is in whole units. */
    private static @Nullable BigDecimal shopifyAmount(State value) {
        int shift = value.json().isIntegralNumber() ? 2 : 0;
        return Amounts.orNull(() -> Amounts.of(value.json()).map(amount -> amount.movePointLeft(shift)));
    }

    private static Optional<Thing> vtex(State product) {
        List<Description> offers = product.get("items").elements().stream()
                .flatMap(item -> vtexOffer(item).stream())
                .toList();
        return described(product.get("productName"), product.get("brand"), offers);
    }

    private static Optional<Description> vtexOffer(State item) {
        return item.get("sellers").elements().stream()
                .min(Comparator.comparing(
                        seller -> !seller.get("sellerDefault").json().asBoolean(false)))
                .map(seller -> seller.get("commertialOffer"))
                .map(terms -> Description.offer()
                        .with("price", terms.get("Price").json())
                        .formerPrice(Amounts.orNull(
                                () -> Amounts.of(terms.get("ListPrice").json())))
                        .inStock(terms.get("AvailableQuantity").json().asDouble(0) > 0)
                        .with("name", item.get("name").json())
                        .with("sku", item.get("itemId").json())
                        .with("gtin", item.get("ean").json())
                        .with(
                                "image",
                                item.get("images").first().get("imageUrl").json()));
    }

    private static Optional<Thing> described(State name, State brand, List<Description> offers) {
        Description product = Description.product().with("name", name.json()).with("brand", brand.json());
        return offers.isEmpty()
                ? Optional.empty()
                : Optional.of(product.offering(offers).thing());
    }
}
