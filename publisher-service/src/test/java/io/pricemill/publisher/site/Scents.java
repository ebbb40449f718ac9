package io.pricemill.publisher.site;

import static io.pricemill.model.offers.Availability.MISSING;
import static io.pricemill.model.offers.Availability.OUT_OF_STOCK;
import static io.pricemill.model.offers.Availability.PREORDER;
import static io.pricemill.publisher.site.Samples.NOW;
import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;

import io.pricemill.model.products.Redirect;
import io.pricemill.publisher.site.content.ShownProduct;
import java.time.Duration;
import java.util.List;

/** A small catalogue with one of everything that the site shows. */
final class Scents {
    static final String HOSTILE =
            "=HYPERLINK(1) @everyone </script><img src=x onerror=alert(1)> <b>Musk</b> &amp; {{title}} {shop} $1";

    static final List<ShownProduct> PRODUCTS = List.of(
            product(
                    1,
                    "Acme",
                    "Fig Eau de Parfum 150 ml",
                    at("alder", "140").holding(150).inFamily("1"),
                    at("birch", "140").since(3).earlier(90, "140").earlier(10, "190")),
            product(
                    2,
                    "Acme",
                    "Fig Eau de Parfum 500ml",
                    at("alder", "1310").holding(500).inFamily("1").since(2)),
            product(
                    3,
                    "Acme",
                    "Fig Eau de Parfum – 50 ml",
                    at("alder", "100")
                            .inFamily("1")
                            .since(20)
                            .earlier(90, "95")
                            .earlier(60, "95", MISSING)
                            .earlier(45, "105"),
                    at("birch", "72.5")
                            .was("90")
                            .holding(50)
                            .since(4)
                            .earlier(90, "88")
                            .earlier(50, "90"),
                    at("cedar", "60").being(OUT_OF_STOCK).since(25).earlier(70, "82"),
                    at("dogwood", "55").being(MISSING).since(1).earlier(12, "78"),
                    at("elm", "50").leftTheCatalogue().since(65).earlier(80, "50"),
                    at("fir", "66").seen(NOW.minus(Duration.ofHours(73))).since(15)),
            product(
                    4,
                    "Maison Lumière",
                    "L’Été Doré Crème Parfumée 200ml",
                    at("alder", "48").seen(NOW.minus(Duration.ofHours(71))),
                    at("birch", "52").being(PREORDER).titled("Golden Summer body-cream"),
                    at("cedar", "39").in("EUR").holding(200)),
            product(
                    5,
                    "달빛",
                    "제주 감귤 나무 향수 30ml",
                    at("hanok", "42000").in("KRW"),
                    at("namu", "39000").in("KRW").was("45000").since(1).earlier(6, "45000")),
            product(
                    6,
                    "Nørd",
                    "Vetiver Candle",
                    at("alder", "30").in(null),
                    at("birch", "20").in(null)),
            product(
                    7,
                    "<i>Brand</i>",
                    HOSTILE,
                    at("alder", "5")
                            .linking("javascript:alert(1)")
                            .pictured("data:text/html,x")
                            .since(1)
                            .earlier(90, "10")),
            product(
                    8,
                    "Oakmoss",
                    "Amber Oil",
                    at("alder", "18").being(OUT_OF_STOCK),
                    at("birch", "19").being(MISSING)),
            product(9, "이니스프리", "그린티씨드세럼 80ml", at("alder", "21").since(2).earlier(90, "21", OUT_OF_STOCK)),
            product(
                    40,
                    "Tom Ford™",
                    "Lavender Soap 1,5 kg",
                    at("alder", "12"),
                    at("hanok", "9000").in("KRW")));

    private Scents() {}

    static SampleSite site() {
        return new SampleSite(PRODUCTS)
                .withEuroAt("1.1")
                .shopRead("fir", NOW.minus(Duration.ofHours(73)))
                .shopRead("dogwood", NOW.minus(Duration.ofHours(40)))
                .shopRead("gum", null)
                .redirecting(List.of(new Redirect(10, 3)));
    }
}
