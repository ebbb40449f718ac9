package io.pricemill.platforms.godomall;

import io.pricemill.platforms.Listing;
import io.pricemill.platforms.crawling.Signs;
import io.pricemill.platforms.korean.Choice;
import io.pricemill.platforms.korean.PricedProduct;
import io.pricemill.platforms.korean.ShopBuilder;
import io.pricemill.platforms.korean.ShopPage;
import io.pricemill.platforms.links.Query;
import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.WebAddress;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;

/** Reads Godomall shops from the order form of their product pages. */
public final class Godomall extends ShopBuilder {
    private static final String PRICE = "input[name=set_goods_price]";

    public Godomall() {
        super(
                new GodomallAddresses(),
                Signs.anyOf("goods_view.php?goodsNo=", "goods_list.php?cateCd=", "godomall.", "_godomall_"),
                Signs.anyOf("name=\"set_goods_price\""));
    }

    @Override
    public String name() {
        return "godomall";
    }

    // A product with options has no goodsNo field until the shopper has chosen one.
    @Override
    protected Optional<String> productId(ShopPage page) {
        if (page.html().selectFirst(PRICE) == null) {
            return Optional.empty();
        }
        return Stream.concat(page.meta("og:url").stream(), Stream.of(page.url()))
                .flatMap(address -> WebAddress.parse(address).stream())
                .flatMap(address -> Query.value(address, "goodsNo").stream())
                .findFirst()
                .or(() -> page.input("goodsNo[]"));
    }

    @Override
    protected Listing listing(String id, ShopPage page) {
        Optional<String> heading = Optional.ofNullable(page.html().selectFirst(".item_detail_tit h3"))
                .map(Element::text)
                .filter(text -> !text.isBlank());
        String name = page.name(heading);
        Optional<BigDecimal> stated = page.input("set_goods_price").flatMap(Amounts::plain);
        if (stated.isEmpty() || hidesPrice(page)) {
            return Listing.of(id, List.of());
        }
        BigDecimal regular = stated.get();
        BigDecimal paid =
                page.row("할인적용가").flatMap(page::written).orElse(regular).min(regular);
        BigDecimal fixed =
                Amounts.orNull(() -> page.input("set_goods_fixedPrice").flatMap(Amounts::plain));
        BigDecimal before = fixed == null ? regular : fixed.max(regular);
        PricedProduct product =
                new PricedProduct(id, name, paid, before, page.meta("og:image").orElse(null));
        boolean inStock = isInStock(page);
        List<Choice> options = Options.of(id, page, inStock);
        List<Choice> choices = options.isEmpty() ? List.of(Choice.only(id, inStock)) : options;
        Listing listing = product.listing(page, choices, "godomall-page");
        // Options that are chosen in steps are priced only in answer to a form post.
        boolean standIn = options.isEmpty() && page.input("optionFl").equals(Optional.of("y"));
        return new Listing(id, listing.offers(), listing.unreadOffers(), standIn);
    }

    /** A phrase such as "ask us" stands in the price's place. */
    private static boolean hidesPrice(ShopPage page) {
        return page.row("판매가")
                .filter(text -> text.chars().noneMatch(Character::isDigit))
                .isPresent();
    }

    private static boolean isInStock(ShopPage page) {
        return page.html().selectFirst(".btn_add_soldout") == null
                && !page.input("set_goods_stock").equals(Optional.of("0"));
    }
}
