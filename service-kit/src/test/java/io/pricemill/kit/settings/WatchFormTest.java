package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.model.watches.PriceWatch;
import io.pricemill.model.watches.Target;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class WatchFormTest {
    @Test
    void blanksAreLeftOutAndATickedBoxCounts() {
        var form = new WatchForm("", " Acme ", null, " ", "79.90", "eur", "20%", "on", "");

        var target = new Target(new BigDecimal("79.90"), "EUR");
        assertThat(form.read())
                .isEqualTo(new PriceWatch(
                        "brand Acme", PriceWatch.Subject.BRAND, "Acme", target, new BigDecimal("20"), true, false));
    }

    @ParameterizedTest
    @ValueSource(strings = {"${HOME}", "${half", "null", "!tag", "a: [b] # c", "*alias"})
    void textIsNeitherYamlNorAVariable(String text) {
        assertThat(new WatchForm(null, null, text, null, "5", null, null, null, null)
                        .read()
                        .text())
                .isEqualTo(text);
    }

    @Test
    void everyMistakeIsNamedWithItsKey() {
        String tooLong = "a".repeat(101);
        var form = new WatchForm(null, tooLong, null, tooLong, "${PRICE}", null, "9".repeat(5_000), null, null);

        assertThatThrownBy(form::read)
                .isInstanceOf(UsageException.class)
                .satisfies(refusal -> assertThat(refusal.getMessage().lines())
                        .satisfiesExactly(
                                line -> assertThat(line).startsWith("brand: ").contains("longer than 100"),
                                line -> assertThat(line).startsWith("name: ").contains("longer than 100"),
                                line -> assertThat(line).startsWith("target: \"${PRICE}\" is not a price"),
                                line -> assertThat(line).startsWith("drop: the value is longer than")));
    }

    @Test
    void aWatchNeedsOneSubjectAndAnEvent() {
        assertThatThrownBy(new WatchForm("7", "Acme", null, null, "5", null, null, null, null)::read)
                .hasMessageStartingWith("a watch needs exactly one of product, brand and search");
        assertThatThrownBy(new WatchForm("7", null, null, null, null, null, null, "false", null)::read)
                .hasMessage("this watch would never alert. Ask for a target, a drop, a record low or a restock.");
    }
}
