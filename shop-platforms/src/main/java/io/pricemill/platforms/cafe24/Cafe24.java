package io.pricemill.platforms.cafe24;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.korean.PricedProduct;
import io.pricemill.platforms.korean.Scripts;
import io.pricemill.platforms.korean.ShopBuilder;
import io.pricemill.platforms.korean.ShopPage;
import io.pricemill.platforms.reading.Amounts;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Element;

/** Reads Cafe24 shops from the meta tags and script variables of their product pages. */
public final class Cafe24 extends ShopBuilder {

    public Cafe24() {
        super(
                new Cafe24Addresses(),
                Signs.anyOf("CAFE24.", "CAFE24 =", "CAFE24API", "xans-", "echosting.cafe24.com"),
                Signs.anyOf("product:productId", "var iProductNo = '"));
    }

    @Override
    public String name() {
        return "cafe24";
    }

    @Override
    protected Optional<String> productId(ShopPage page) {
        return page.meta("product:productId").or(() -> page.scripts().number("iProductNo"));
    }

    @Override
    protected Listing listing(String id, ShopPage page) {
        Scripts scripts = page.scripts();
        String name = page.name(scripts.text("product_name"));
        Optional<BigDecimal> stated = page.meta("product:price:amount")
                .or(() -> scripts.text("product_price"))
                .flatMap(Amounts::plain);
        if (stated.isEmpty() || hidesPrice(scripts)) {
            return Listing.of(id, List.of());
        }
        BigDecimal regular = stated.get();
        BigDecimal paid = page.meta("product:sale_price:amount")
                .or(() -> scripts.text("product_sale_price"))
                .flatMap(Amounts::plain)
                .orElse(regular);
        BigDecimal before = consumerPrice(page).orElse(regular).max(regular);
        String image = page.meta("og:image").orElse(null);
        return new PricedProduct(id, name, paid, before, image)
                .listing(page, Items.of(id, regular, scripts), "cafe24-page");
    }

    /** A phrase such as "ask us" stands in the price's place, or only members see it. */
    private static boolean hidesPrice(Scripts scripts) {
        return scripts.text("product_price_content").isPresent()
                || scripts.text("sIsDisplayNonmemberPrice").equals(Optional.of("T"));
    }

    private static Optional<BigDecimal> consumerPrice(ShopPage page) {
        return Optional.ofNullable(page.html().getElementById("span_product_price_custom"))
                .map(Element::text)
                .or(() -> page.row("소비자가"))
                .flatMap(page::written);
    }
}
