package io.pricemill.publisher.site.pages;

import com.samskivert.mustache.Template;
import io.pricemill.model.money.Exchange;
import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.Product;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.publisher.site.content.Edition;
import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.content.WebLinks;
import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A product as crawlers and browsers without scripts see it. Its script then adds what depends on the time. */
final class ProductPage {
    private static final String ROOT = "../../";

    private final Edition edition;
    private final Wording wording;
    private final Template template = Resources.template("prerendered.html");

    record Row(
            String shop,
            @Nullable String url,
            String price,
            @Nullable String ownPrice,
            String stock) {}

    record Body(String id, String title, @Nullable String brand, List<Row> offers, Map<String, String> text) {}

    ProductPage(Edition edition, Wording wording) throws IOException {
        this.edition = edition;
        this.wording = wording;
    }

    Page render(ShownProduct shown, String path) {
        Product product = shown.product();
        List<ShopOffer> offers = ranked(product);
        List<Row> rows = offers.stream().map(this::row).toList();
        var body = new Body(product.id(), product.title(), product.brand().orElse(null), rows, wording.texts());
        return new Page(
                "product",
                ROOT,
                product.title(),
                wording.text("productDescription", Map.of("title", product.title())),
                edition.addressOf(path).orElse(null),
                SchemaOrg.of(shown, offers, edition),
                template.execute(body));
    }

    /** Those that can be bought first, and among them those that have a rate. */
    private List<ShopOffer> ranked(Product product) {
        Exchange exchange = edition.exchange();
        return product.offers().stream()
                .sorted(Comparator.comparing((ShopOffer offer) -> !offer.canBeCheapest(edition.publishedAt()))
                        .thenComparing(offer -> offer.priceIn(exchange).isPresent() ? "" : offer.unitOfPrice())
                        .thenComparing(offer ->
                                offer.priceIn(exchange).orElse(offer.offer().price())))
                .toList();
    }

    private Row row(ShopOffer held) {
        Offer offer = held.offer();
        Exchange exchange = edition.exchange();
        String own = wording.money(offer.price(), offer.currency());
        Optional<String> converted = held.priceIn(exchange)
                .filter(price -> !Objects.equals(offer.currency(), exchange.currency()))
                .map(price -> "≈ " + wording.money(price, exchange.currency()));
        return new Row(
                held.shop(),
                WebLinks.safe(offer.url()).orElse(null),
                converted.orElse(own),
                converted.isPresent() ? own : null,
                wording.text(stateOf(held)));
    }

    private String stateOf(ShopOffer held) {
        Availability stock = held.offer().availability();
        if (stock.canBeBought() && held.isStale(edition.publishedAt())) {
            return "notSeenLately";
        }
        return stock.canBeBought() && held.unconfirmed() ? "unconfirmed" : "stock_" + stock.code();
    }
}
