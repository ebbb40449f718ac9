package io.pricemill.matcher.grouping;

import static io.pricemill.matcher.Changes.name;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.products.Evidence;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.Placement;
import io.pricemill.model.products.Redirect;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** Offers are letters, so {@code ab} is a product or a group of two. */
class RegroupingTest {
    private final Map<OfferName, Member> members = new TreeMap<>();
    private long lastId;

    @Test
    void anIdStaysWithTheOffersThatDidNotChangeEvenIfTheyAreFewer() {
        regroup("abc", "abc");
        regroup("ab", "ab", "c");

        assertThat(products()).containsExactly(2L, 2L, 1L);
    }

    @Test
    void whenAllAreMatchedAfreshAnIdGoesWithMostOfItsOffers() {
        regroup("abc", "abc");
        regroup("abc", "a", "bc");

        assertThat(products()).containsExactly(2L, 1L, 1L);
    }

    @Test
    void ofIdsThatMeetTheLargerOrElseTheOlderStaysAndTheOthersRedirect() {
        regroup("abcde", "a", "bc", "de");

        assertThat(regroup("f", "abcdef").redirects())
                .containsExactlyInAnyOrder(new Redirect(1, 2), new Redirect(3, 2));
        assertThat(products()).containsOnly(2L);
    }

    @Test
    void aNewOfferThatJoinsChangesNoOther() {
        regroup("bc", "bc");

        assertThat(regroup("a", "abc").placements())
                .extracting(Placement::offer)
                .containsExactly(name("a"));
    }

    @Test
    void theSameGroupsChangeNothing() {
        regroup("abcd", "abc", "d");

        assertThat(regroup("abcd", "abc", "d")).isEqualTo(new Regrouping(List.of(), List.of()));
    }

    @Property(seed = "20260725", tries = 200)
    void whateverComesAndGoesAChainOfEvidenceLeadsBetweenAnyTwoOffersOfAProduct(@ForAll long seed) {
        var random = new Random(seed);
        members.clear();
        for (int step = 0; step < 30; step++) {
            String offer = Character.toString('a' + random.nextInt(8));
            if (random.nextInt(4) == 0) {
                members.remove(name(offer));
                regroup("");
            } else {
                regroup(offer, offer + othersInOneOrTwoProducts(offer, random));
            }
            members.values().stream()
                    .collect(groupingBy(Member::product))
                    .values()
                    .forEach(RegroupingTest::assertConnected);
        }
    }

    private static void assertConnected(List<Member> product) {
        List<OfferName> offers = product.stream().map(Member::offer).toList();
        assertThat(Joint.storedIn(product))
                .hasSize(offers.size() - 1)
                .allMatch(joint -> offers.contains(joint.partner()));
        assertThat(EvidenceTree.of(product).stepsTowards(offers.get(0))).hasSize(offers.size() - 1);
    }

    private String othersInOneOrTwoProducts(String offer, Random random) {
        List<Long> products = products();
        List<Long> chosen = products.isEmpty()
                ? List.of()
                : random.ints(random.nextInt(3), 0, products.size())
                        .mapToObj(products::get)
                        .toList();
        return members.values().stream()
                .filter(member ->
                        chosen.contains(member.product()) && !member.offer().equals(name(offer)))
                .map(member -> member.offer().shop())
                .collect(joining());
    }

    private Regrouping regroup(String freshLetters, String... groups) {
        Set<OfferName> fresh = Set.copyOf(names(freshLetters));
        fresh.forEach(offer -> members.putIfAbsent(offer, new Member(offer, null, null)));
        var proposal = new Proposal(
                Stream.of(groups).map(group -> group(names(group), fresh)).toList(), List.of());

        Regrouping regrouping =
                Regrouping.of(proposal, new Standing(members, Map.of(), lastId), fresh, Rulings.of(List.of()));
        for (Placement placed : regrouping.placements()) {
            members.put(placed.offer(), new Member(placed.offer(), placed.product(), placed.evidence()));
            lastId = Math.max(lastId, placed.product());
        }
        return regrouping;
    }

    /** As the engine does, this gives a fresh offer one joint to each other fresh offer and each product. */
    private Proposal.Group group(List<OfferName> offers, Set<OfferName> fresh) {
        OfferName hub = offers.stream().filter(fresh::contains).findFirst().orElse(offers.get(0));
        Set<Long> joined = new HashSet<>();
        List<Joint> joints = offers.stream()
                .filter(offer -> !offer.equals(hub))
                .filter(offer ->
                        fresh.contains(offer) || joined.add(members.get(offer).product()))
                .map(offer -> new Joint(offer, new Evidence(hub, Evidence.Kind.TEXT, "alike")))
                .toList();
        return new Proposal.Group(offers, joints);
    }

    private List<Long> products() {
        return members.values().stream().map(Member::product).toList();
    }

    private static List<OfferName> names(String letters) {
        return letters.chars()
                .mapToObj(letter -> name(Character.toString(letter)))
                .toList();
    }
}
