package io.pricemill.matching;

import static io.pricemill.matching.Offers.holding;
import static io.pricemill.matching.Offers.key;
import static io.pricemill.matching.Offers.offer;
import static io.pricemill.matching.Offers.priced;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExplainerTest {
    private static Explanation explain(Item... offers) {
        Matcher matcher = holding(offers);
        return matcher.explain(
                key("a:1"), key("b:1"), Offers.settled(matcher.matchAll(Corrections.NONE)), Corrections.NONE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme Fig EDT 100ml | Acme Fig EDT 3.4 fl oz   | MATCHED  | same name, same size 100 ml
            Acme Fig EDT 100ml | Acme Fig EDT 60ml        | APART    | they differ in size: 100 ml against 60 ml
            Acme Fig EDT 100ml | Acme Fig EDP 100ml       | APART    | they differ in concentration: edt against edp
            Acme Fig EDT 100ml | Acme Fig EDT 100ml 테스터 | APART    | they differ in tester: none against tester
            Acme Fig EDT 100ml | Acme Fig Bay EDT 100ml   | DOUBTFUL | they may differ in name: acme fig edt against acme fig bay edt
            Walnut desk lamp   | Garden hose reel         | APART    | they differ in name: walnut desk lamp against garden hose reel
            """)
    void namesTheDecidingFact(String first, String second, Explanation.Outcome outcome, String reason) {
        Explanation explanation = explain(offer("a:1", first), offer("b:1", second));

        assertThat(explanation.outcome()).isEqualTo(outcome);
        assertThat(explanation.reason()).isEqualTo(reason);
    }

    @Test
    void namesTheCompanionThatStandsInTheWay() {
        Explanation explanation = explain(
                priced("a:1", "Acme Fig EDT", "60"),
                priced("b:1", "Acme Fig EDT 100ml", "100"),
                priced("c:1", "Acme Fig EDT 50ml", "60"));
        assertThat(explanation.reason())
                .isEqualTo("c:1 and b:1, of their products, differ in size: 50 ml against 100 ml");
    }

    @Test
    void thePointsAddUpToTheScore() {
        Explanation explanation =
                explain(priced("a:1", "Sony WH-1000XM5 Black", "300"), priced("b:1", "Sony WH1000XM5/B", "330"));

        assertThat(explanation.points().stream()
                        .mapToDouble(Explanation.Point::value)
                        .sum())
                .isCloseTo(explanation.score(), within(0.2));
        assertThat(explanation.readings()).contains(new Explanation.Reading("colour", "black", null));
    }
}
