package io.pricemill.platforms.makeshop;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.korean.PricedProduct;
import io.pricemill.platforms.korean.Scripts;
import io.pricemill.platforms.korean.ShopBuilder;
import io.pricemill.platforms.korean.ShopPage;
import io.pricemill.platforms.reading.Amounts;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads Makeshop shops from the script variables and order form of their product pages. */
public final class Makeshop extends ShopBuilder {

    public Makeshop() {
        super(
                new MakeshopAddresses(),
                Signs.anyOf("/shop/shopdetail.html?branduid=", "/shop/shopbrand.html"),
                Signs.anyOf("var product_uid = '", "var optionJsonData = {"));
    }

    @Override
    public String name() {
        return "makeshop";
    }

    @Override
    protected Optional<String> productId(ShopPage page) {
        return page.scripts()
                .number("product_uid")
                .or(() -> page.scripts().number("product_price").flatMap(priced -> page.input("branduid")));
    }

    @Override
    protected Listing listing(String id, ShopPage page) {
        Scripts scripts = page.scripts();
        String name = page.name(scripts.text("product_name"));
        Optional<BigDecimal> regular = page.input("price").flatMap(page::written);
        Optional<BigDecimal> paid = scripts.text("product_price")
                .map(Amounts::plain)
                .orElseGet(() -> page.input("disprice").flatMap(page::written).or(() -> regular));
        if (paid.isEmpty() || scripts.text("view_member_only_price").equals(Optional.of("Y"))) {
            return Listing.of(id, List.of());
        }
        BigDecimal before = Stream.of(
                        regular, page.row("소비자가", "소비자가격", "시중가", "정가").flatMap(page::written))
                .flatMap(Optional::stream)
                .max(Comparator.naturalOrder())
                .orElse(null);
        // og:image is often the shop's logo.
        String image = page.attribute("img.detail_image, .thumb img[src*=/shopimages/]", "src")
                .or(() -> page.meta("og:image"))
                .orElse(null);
        return new PricedProduct(id, name, paid.get(), before, image)
                .listing(page, Stocks.of(id, scripts), "makeshop-page");
    }
}
