package io.pricemill.matcher.products;

import static io.pricemill.matcher.Changes.BLANKET;
import static io.pricemill.matcher.Changes.FIG;
import static io.pricemill.matcher.Changes.KETTLE;
import static io.pricemill.matcher.Changes.changed;
import static io.pricemill.matcher.Changes.offer;
import static io.pricemill.matcher.Changes.removed;
import static io.pricemill.matcher.Changes.titled;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.kit.catalogue.FormerOffer;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.UnitPrice;
import io.pricemill.model.products.Redirect;
import io.pricemill.testkit.TestTables;
import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** What releases do to products, with the real engine. */
class MatchingReleasesTest {
    private static final String CODE = "4006381333931";

    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    @AfterEach
    void theViewsComeBackFromTheEvents() {
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void aProductKeepsItsIdAsOffersJoinChangeAndLeave() {
        catalogue.sell("alder", FIG);
        long product = catalogue.productOf("alder");
        catalogue.release("birch", changed(titled(FIG, CODE)));
        catalogue.release("cedar", changed(titled("Figue 50 ml", CODE)));
        assertThat(catalogue.groups()).containsExactly("alder birch cedar");
        assertThat(TestTables.query(catalogue.address, "select basis from matcher.catalogue_offers order by shop"))
                .containsExactly(null, "text", "barcode");

        catalogue.sell("alder", "Fig Eau de Parfum 100 ml");
        catalogue.release("birch", removed());

        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder", "cedar");
        assertThat(catalogue.productOf("cedar")).isEqualTo(product);
    }

    @Test
    void aProductsHistoryKeepsOffersThatLeftAndCountsOneThatCameBackOnce() {
        List.of("alder", "birch", "cedar", "unlisted").forEach(shop -> catalogue.sell(shop, FIG));
        catalogue.release("birch", removed());
        catalogue.release("cedar", removed());
        catalogue.sell("cedar", FIG);
        catalogue.release("unlisted", removed());

        assertThat(catalogue.read(all -> all.histories().formerOffers(List.of("alder", "birch", "cedar"))))
                .extracting(FormerOffer::product, former -> former.name().shop())
                .containsExactly(tuple(catalogue.productOf("alder"), "birch"));
    }

    @Test
    void aProductThatComesBackHasItsOldIdAndNoOtherEverGetsIt() {
        catalogue.sell("alder", FIG);
        catalogue.release("alder", removed());
        catalogue.assertThatReplayGivesTheSameViews();
        catalogue.sell("birch", KETTLE);
        catalogue.sell("alder", FIG);

        assertThat(catalogue.offers()).extracting(ShopOffer::product).containsExactly("1", "2");
    }

    @Test
    void aRetitledOfferThatJoinsAnotherProductLeavesARedirect() {
        catalogue.sell("alder", KETTLE);
        catalogue.sell("birch", FIG);
        catalogue.sell("alder", FIG);

        assertThat(catalogue.redirects()).containsExactly(new Redirect(1, 2));
    }

    @Test
    void aNewPriceOrALeaverLoadsNoEngine() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);
        catalogue.restart();
        int events = catalogue.eventTypes().size();

        catalogue.release("alder", changed(offer(FIG, "Acme", null, null, "99")));
        assertThat(catalogue.eventTypes().stream().skip(events)).containsExactly("offers-updated", "catalogue-changed");
        catalogue.release("birch", removed());

        assertThat(catalogue.engineLoads()).isEqualTo(1);
    }

    @Test
    void aNewTitleBrandBarcodeOrPartNumberIsMatched() {
        catalogue.sell("alder", FIG);
        for (Offer offer : List.of(
                offer(KETTLE, "Acme", null, null, "10"),
                offer(KETTLE, "Bolt", null, null, "10"),
                offer(KETTLE, "Bolt", CODE, null, "10"),
                offer(KETTLE, "Bolt", CODE, "CK-200", "10"))) {
            catalogue.restart();
            catalogue.release("alder", changed(offer));
            assertThat(catalogue.offerOf("alder").offer()).isEqualTo(offer);
        }

        assertThat(catalogue.engineLoads()).isEqualTo(5);
        assertThat(catalogue.productOf("alder")).isEqualTo(1);
    }

    @Test
    void theKeptEngineForgetsLeaversWithoutBeingLoadedAgain() {
        catalogue.sell("alder", FIG);
        catalogue.release("alder", removed());
        catalogue.sell("birch", FIG);

        assertThat(catalogue.groups()).containsExactly("birch");
        assertThat(catalogue.engineLoads()).isEqualTo(1);
    }

    @Test
    void aReleaseThatWasRolledBackLeavesNothingInTheEngine() {
        catalogue.sell("alder", KETTLE);
        assertThatThrownBy(() -> catalogue.log.transact(() -> {
                    catalogue.sell("alder", FIG);
                    throw new IllegalStateException("a later record of the batch failed");
                }))
                .hasMessageContaining("later record");

        catalogue.sell("birch", FIG);

        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder", "birch");
    }

    @Test
    void whatAnotherInstanceAppliedIsMatchedToo() {
        catalogue.sell("alder", KETTLE);
        catalogue.release(catalogue.newInstance(), "birch", changed(titled(FIG, null)));
        catalogue.sell("cedar", FIG);

        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder", "birch cedar");
    }

    @Test
    void sizesOfOneThingAreAFamilyForAsLongAsThereAreTwo() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);
        catalogue.sell("cedar", KETTLE);
        assertThat(catalogue.offers()).extracting(ShopOffer::family).containsOnlyNulls();

        catalogue.sell("dogwood", "Fig Eau de Parfum 100 ml");
        assertThat(catalogue.offers()).extracting(ShopOffer::family).containsExactly("1", "1", null, "1");
        assertThat(catalogue.offerOf("alder").unitPrice()).contains(new UnitPrice(new BigDecimal("20.00"), "100 ml"));
        catalogue.assertThatReplayGivesTheSameViews();

        catalogue.sell("dogwood", BLANKET);
        assertThat(catalogue.offers()).extracting(ShopOffer::family).containsOnlyNulls();
        catalogue.sell("dogwood", "Fig Eau de Parfum 100 ml");
        catalogue.release("dogwood", removed());
        assertThat(catalogue.offers()).extracting(ShopOffer::family).containsOnlyNulls();
    }
}
