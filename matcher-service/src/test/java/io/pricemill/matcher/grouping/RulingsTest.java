package io.pricemill.matcher.grouping;

import static io.pricemill.matcher.Changes.name;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.events.MatcherEvent.Correction;
import io.pricemill.model.events.MatcherEvent.MergeOrdered;
import io.pricemill.model.events.MatcherEvent.SplitOrdered;
import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class RulingsTest {
    private static final OfferName A = name("a");
    private static final OfferName B = name("b");
    private static final OfferName C = name("c");
    private static final OfferName D = name("d");

    @Test
    void mergesThatShareAnOfferAreOne() {
        assertThat(rulings(merge(A, B), merge(C, D), merge(B, C)).together()).containsExactly(Set.of(A, B, C, D));
    }

    @Test
    void theLaterOfAMergeAndASplitStands() {
        Rulings merged = rulings(split(A, B), merge(A, B));
        assertThat(merged.together()).containsExactly(Set.of(A, B));
        assertThat(merged.apart()).isEmpty();

        Rulings split = rulings(merge(A, B), split(A, B));
        assertThat(split.together()).isEmpty();
        assertThat(split.apart()).containsExactly(new OfferPair(A, B));
    }

    @Test
    void aSplitUndoesNoMoreOfAMergeThanItMust() {
        assertThat(rulings(merge(A, B, C), split(A, B)).together()).containsExactly(Set.of(B, C));
        assertThat(rulings(merge(A, B), split(A, C)).together()).containsExactly(Set.of(A, B));
    }

    @Test
    void aProductIsCutAtItsWeakestJointButNotThroughAMergeOfOthers() {
        List<Member> product = List.of(
                new Member(A, 1L, null),
                member(B, A, Evidence.Kind.BARCODE),
                member(C, B, Evidence.Kind.TEXT),
                member(D, C, Evidence.Kind.PART_NUMBER));

        assertThat(Cut.between(A, D, product, rulings())).isEqualTo(new SplitOrdered(List.of(A, B), List.of(C, D)));
        assertThat(Cut.between(A, D, product, rulings(merge(B, C))))
                .isEqualTo(new SplitOrdered(List.of(A, B, C), List.of(D)));
    }

    private static Member member(OfferName offer, OfferName partner, Evidence.Kind basis) {
        return new Member(offer, 1L, new Evidence(partner, basis, ""));
    }

    private static Rulings rulings(Correction... corrections) {
        return Rulings.of(List.of(corrections));
    }

    private static Correction merge(OfferName... offers) {
        return new MergeOrdered(List.of(offers));
    }

    private static Correction split(OfferName leaving, OfferName staying) {
        return new SplitOrdered(List.of(leaving), List.of(staying));
    }
}
