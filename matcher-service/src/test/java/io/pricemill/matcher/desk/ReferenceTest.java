package io.pricemill.matcher.desk;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.model.products.OfferName;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ReferenceTest {
    @Test
    void anOffersIdMayHoldColonsAndANumberIsAProduct() {
        assertThat(Reference.parse("alder:gid://7:1"))
                .isEqualTo(new Reference.ToOffer(new OfferName("alder", "gid://7:1")));
        assertThat(Reference.parse("42")).isEqualTo(new Reference.ToProduct(42));
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "alder", "alder:", ":7", "99999999999999999999"})
    void anythingElseIsBadUsage(String text) {
        assertThatThrownBy(() -> Reference.parse(text))
                .isInstanceOf(UsageException.class)
                .hasMessageContaining("SHOP:ID");
    }
}
