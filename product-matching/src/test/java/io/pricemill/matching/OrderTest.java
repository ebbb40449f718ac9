package io.pricemill.matching;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.benchmark.MadeUpCatalogue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class OrderTest {
    private static final List<Item> OFFERS = new MadeUpCatalogue(3_000, 7).items();
    private static final Grouping IN_ORDER = inOrder();
    private static final Matcher JUDGED = new Matcher(List.of());

    private static Grouping inOrder() {
        var matcher = new Matcher(List.of());
        matcher.put(OFFERS);
        return matcher.matchAll(Corrections.NONE);
    }

    @Property(tries = 4, seed = "4")
    void groupsEvidenceAndDoubtsDependOnNeitherOrderNorBatchesNorOffersThatHaveGone(@ForAll long seed) {
        List<Item> shuffled = new ArrayList<>(OFFERS);
        Collections.shuffle(shuffled, new Random(seed));
        List<Item> passing = shuffled.subList(0, 300).stream()
                .map(item -> Offers.offer("gone:" + item.key(), item.title()))
                .toList();
        var matcher = new Matcher(List.of());
        matcher.put(passing);
        matcher.put(shuffled.subList(0, 2_000));
        matcher.remove(passing.stream().map(Item::key).toList());
        matcher.put(shuffled.subList(1_000, shuffled.size()));

        assertThat(IN_ORDER.groups().size()).isBetween(1_000, 2_000);
        assertThat(matcher.matchAll(Corrections.NONE)).isEqualTo(IN_ORDER);
    }

    @Property(tries = 300, seed = "4")
    void anyTitleIsReadAndJudged(@ForAll long seed) {
        List<String> parts = List.of(
                "1",
                "0",
                "32",
                "2.5",
                ".5",
                "1,000",
                "99999999999",
                "1.2.3",
                "x",
                "×",
                "*",
                "+",
                "%",
                "\"",
                "'",
                "/",
                "-",
                "#",
                "(",
                ")",
                " ",
                " ",
                " ",
                "w",
                "l",
                "ml",
                "oz",
                "fl",
                "pack",
                "of",
                "size",
                "us",
                "twin",
                "for",
                "acme",
                "n",
                "호",
                "개입",
                "샤넬",
                "세트",
                "é",
                "İ",
                "😀",
                "\u0000",
                "٣");
        var random = new Random(seed);
        List<Item> offers = Stream.of("a:1", "b:1")
                .map(name -> Offers.offer(
                        name,
                        random.ints(random.nextInt(9), 0, parts.size())
                                .mapToObj(parts::get)
                                .collect(joining())))
                .toList();
        JUDGED.put(offers);

        Explanation explanation =
                JUDGED.explain(offers.get(0).key(), offers.get(1).key(), Settled.NOTHING, Corrections.NONE);
        assertThat(explanation.score()).isFinite();
        assertThat(JUDGED.sizing(offers.get(0).key()).content())
                .satisfiesAnyOf(
                        content -> assertThat(content).isNull(),
                        content -> assertThat(content.amount()).isPositive());
    }
}
