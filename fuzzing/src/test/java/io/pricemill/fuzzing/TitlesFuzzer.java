package io.pricemill.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Corrections;
import io.pricemill.matching.Grouping;
import io.pricemill.matching.Item;
import io.pricemill.matching.Matcher;
import io.pricemill.model.products.OfferName;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;

/** Each line is one shop's title. Every offer lands in one group, and a size, where there is one, is positive. */
public final class TitlesFuzzer {
    private static final int MOST_OFFERS = 3;
    private static final Matcher MATCHER = new Matcher(List.of());

    private TitlesFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) {
        List<String> titles =
                new String(input, UTF_8).lines().limit(MOST_OFFERS).toList();
        List<Item> items = IntStream.range(0, titles.size())
                .mapToObj(at ->
                        new Item(new OfferName("shop" + at, "1"), titles.get(at), null, null, null, null, null, null))
                .toList();
        List<OfferName> names = items.stream().map(Item::key).toList();
        MATCHER.put(items);
        try {
            Grouping grouping = MATCHER.matchAll(Corrections.NONE);
            assertThat(grouping.groups().stream().flatMap(group -> group.offers().stream()))
                    .containsExactlyInAnyOrderElementsOf(names);
            grouping.groups()
                    .forEach(group -> group.links()
                            .forEach(link -> assertThat(MATCHER.evidence(link)).isNotBlank()));
            names.stream()
                    .map(name -> MATCHER.sizing(name).content())
                    .filter(Objects::nonNull)
                    .forEach(content -> assertThat(content.amount()).isPositive());
        } finally {
            MATCHER.remove(names);
        }
    }
}
