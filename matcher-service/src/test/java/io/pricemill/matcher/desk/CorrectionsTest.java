package io.pricemill.matcher.desk;

import static io.pricemill.matcher.Changes.BLANKET;
import static io.pricemill.matcher.Changes.FIG;
import static io.pricemill.matcher.Changes.KETTLE;
import static io.pricemill.matcher.Changes.changed;
import static io.pricemill.matcher.Changes.name;
import static io.pricemill.matcher.Changes.offer;
import static io.pricemill.matcher.Changes.removed;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.kit.settings.MatchingSettings;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.matcher.grouping.Joint;
import io.pricemill.model.offers.PricePoint;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.Redirect;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CorrectionsTest {
    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    private final Corrector corrector = catalogue.desk.corrector();

    @AfterEach
    void theViewsComeBackFromTheEvents() {
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void aMergeOutlivesTitlesLeavingRestartsAndRematches() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", KETTLE);
        List<PricePoint> history = catalogue.history();
        merge("alder:1", "birch:1");
        assertThat(catalogue.history()).isEqualTo(history);

        catalogue.sell("birch", "Fig Eau de Parfum 100 ml");
        catalogue.release("alder", removed());
        catalogue.restart();
        catalogue.sell("alder", BLANKET);
        assertThat(catalogue.groups()).containsExactly("alder birch");

        assertThat(rematch().rows()).isEmpty();
        assertThat(catalogue.productOf("alder")).isEqualTo(1);
        assertThat(explain("alder:1", "birch:1").state()).isEqualTo(Account.State.MERGED);
    }

    @Test
    void aSplitOutlivesThemTooAndNoNewOfferBridgesIt() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);
        corrector.split(name("alder"));
        assertThat(catalogue.productOf("birch")).isEqualTo(1);

        catalogue.sell("alder", FIG + " NEW");
        catalogue.release("birch", removed());
        catalogue.restart();
        catalogue.sell("birch", FIG);
        catalogue.sell("cedar", FIG);
        assertThat(catalogue.productOf("alder")).isNotEqualTo(catalogue.productOf("birch"));
        rematch();

        assertThat(explain("alder:1", "birch:1").state()).isEqualTo(Account.State.SPLIT);
    }

    @Test
    void splittingTwoMergedOffersUndoesTheMergeAndALaterMergeStandsAgain() {
        List.of("alder", "birch").forEach(shop -> catalogue.sell(shop, FIG));
        List.of("cedar", "dogwood").forEach(shop -> catalogue.sell(shop, KETTLE));
        merge("1", "2");
        catalogue.sell("cedar", KETTLE + " NEW");
        rematch();

        corrector.split(name("birch"), name("dogwood"));
        rematch();
        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder birch", "cedar dogwood");
        assertThat(catalogue.offers()).extracting(ShopOffer::product).containsExactly("1", "1", "3", "3");
        assertThat(catalogue.redirects()).containsExactly(new Redirect(2, 3));

        merge("alder:1", "cedar:1");
        rematch();
        assertThat(catalogue.groups()).containsExactly("alder birch cedar dogwood");
    }

    @Test
    void redirectsTakeOneStepAndCommandsFollowThem() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);
        catalogue.sell("cedar", KETTLE);
        catalogue.sell("dogwood", BLANKET);
        merge("2", "3");
        merge("3", "1");

        assertThat(catalogue.notes).containsExactly("Product 3 is now product 2.");
        assertThat(catalogue.redirects()).containsExactly(new Redirect(2, 1), new Redirect(3, 1));
        assertThat(catalogue.redirectsOf(3L, 1L, 99L)).containsExactly(new Redirect(3, 1));
    }

    @Test
    void explainGivesTheChainAndStillDoesWhenItsMiddleHasLeft() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);
        catalogue.sell("cedar", KETTLE);
        merge("birch:1", "cedar:1");
        assertThat(explain("alder:1", "cedar:1").chain())
                .extracting(Joint::partner, joint -> joint.evidence().basis())
                .containsExactly(
                        tuple(name("birch"), Evidence.Kind.TEXT), tuple(name("cedar"), Evidence.Kind.OPERATOR));

        catalogue.release("birch", removed());

        assertThat(explain("alder:1", "cedar:1").chain())
                .extracting(joint -> joint.evidence().text())
                .containsExactly("joined through birch:1, which has since changed or left");
    }

    @Test
    void aRematchChangesNothingUntilAppliedAndThenWhatItShowed() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", KETTLE);
        catalogue.release("cedar", changed(offer("Harlow Moonflower 30 ml", null, null, null, "10")));
        catalogue.release("dogwood", changed(offer("젠빅 달맞이 30 ml", null, null, null, "12")));
        var aliases = new MatchingSettings(List.of(List.of("Harlow", "젠빅"), List.of("Moonflower", "달맞이")));
        List<String> views = catalogue.views();
        List<String> events = catalogue.eventTypes();

        assertThat(catalogue.desk.previewRematch(MatchingSettings.DEFAULTS).rows())
                .isEmpty();
        Rematch.Report preview = catalogue.desk.previewRematch(aliases);
        assertThat(preview.rows())
                .extracting(row -> row.before().name(), Rematch.Row::product)
                .containsExactly(tuple(name("dogwood"), 3L));
        assertThatThrownBy(() -> catalogue.desk.applyRematch(aliases, this::stopOnceMerged))
                .hasMessage("stopped");
        assertThat(catalogue.views()).isEqualTo(views);
        assertThat(catalogue.eventTypes()).isEqualTo(events);

        assertThat(catalogue.desk.applyRematch(aliases, () -> {})).isEqualTo(preview);
        assertThat(catalogue.groups()).contains("cedar dogwood");
        assertThat(catalogue.desk.previewRematch(aliases).rows()).isEmpty();
    }

    @Test
    void aCorrectionThatCannotBeMadeSaysWhyAndStoresNothing() {
        catalogue.sell("alder", FIG);
        List<String> events = catalogue.eventTypes();

        assertThatThrownBy(() -> merge("alder:1", "alder:2")).hasMessageContaining("no offer alder:2");
        assertThatThrownBy(() -> merge("alder:1", "7")).hasMessageContaining("no product 7");
        assertThatThrownBy(() -> corrector.split(name("alder"))).hasMessageContaining("already alone");
        assertThatThrownBy(() -> explain("alder:1", "1")).hasMessageContaining("same offer");
        assertThat(catalogue.eventTypes()).isEqualTo(events);
    }

    private void merge(String... names) {
        corrector.merge(Stream.of(names).map(Reference::parse).toList());
    }

    private void stopOnceMerged() {
        if (!catalogue.redirects().isEmpty()) {
            throw new IllegalStateException("stopped");
        }
    }

    private Rematch.Report rematch() {
        return catalogue.desk.applyRematch(MatchingSettings.DEFAULTS, () -> {});
    }

    private Account explain(String first, String second) {
        return catalogue.desk.explain(Reference.parse(first), Reference.parse(second), MatchingSettings.DEFAULTS);
    }
}
