package io.pricemill.matcher.desk;

import static io.pricemill.matcher.Changes.BLANKET;
import static io.pricemill.matcher.Changes.FIG;
import static io.pricemill.matcher.Changes.KETTLE;
import static io.pricemill.matcher.Changes.changed;
import static io.pricemill.matcher.Changes.name;
import static io.pricemill.matcher.Changes.offer;
import static io.pricemill.matcher.Changes.removed;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.matcher.grouping.Proposal;
import io.pricemill.matcher.products.Change;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.offers.OfferChanges;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferPair;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The doubts are handed in, and the offers are plainly unlike, so it does not matter where the engine draws its line. */
class ReviewQueueTest {
    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    @BeforeEach
    void stock() {
        catalogue.sell("alder", FIG);
        catalogue.release("birch", changed(offer(KETTLE + " 2 l", "Bolt", null, null, "10")));
        catalogue.release("cedar", blanketAt("10"));
        catalogue.sell("dogwood", FIG);
        raise(doubt("alder", "birch", -0.2), doubt("alder", "cedar", -0.4));
    }

    @Test
    void theLikeliestComesFirstUnlessAnotherWouldSaveMore() {
        assertThat(queue()).containsExactly("alder birch", "alder cedar");

        catalogue.release("cedar", blanketAt("7"));

        assertThat(queue()).containsExactly("alder cedar", "alder birch");
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void anEntryLeavesWhenAnOfferChangesOrGoes() {
        catalogue.sell("birch", "Lamp Oil 5 l");
        assertThat(queue()).containsExactly("alder cedar");

        catalogue.release("alder", removed());
        assertThat(queue()).isEmpty();
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void aMergeSettlesItsEntryAndLeavesOneBetweenAnyTwoProducts() {
        raise(doubt("birch", "cedar", -0.1));

        catalogue.desk.corrector().merge(List.of(Reference.parse("dogwood:1"), Reference.parse("birch:1")));

        assertThat(queue()).containsExactly("birch cedar");
    }

    @Test
    void aSplitDismissesTheTwoProductsForGood() {
        assertThat(catalogue
                        .desk
                        .corrector()
                        .split(name("alder"), name("birch"))
                        .moved())
                .isFalse();
        raise(doubt("birch", "dogwood", -0.1));

        assertThat(queue()).containsExactly("alder cedar");
    }

    private void raise(Doubt... doubts) {
        var regrouper = new Regrouper(catalogue.log, catalogue.jdbc);
        var change = new Change(null, new Proposal(List.of(), List.of(doubts)), Set.of(), List.of(), Map.of());
        catalogue.log.transact(() -> regrouper.carryOut(regrouper.plan(change)));
    }

    private static OfferChanges blanketAt(String price) {
        return changed(offer(BLANKET + " 800 g", "Homely", null, null, price));
    }

    private static Doubt doubt(String shop, String other, double score) {
        return new Doubt(new OfferPair(name(shop), name(other)), score, "similar titles");
    }

    private List<String> queue() {
        return catalogue.desk.review().stream()
                .map(question -> question.first().offer().shop() + " "
                        + question.second().offer().shop())
                .toList();
    }
}
