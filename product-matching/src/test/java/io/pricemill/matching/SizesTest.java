package io.pricemill.matching;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    private static Sizing sizing(String title) {
        return Offers.holding(Offers.offer("a:1", title)).sizing(Offers.key("a:1"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Acme Fig 50ml                  | 50 ml       | 50 ml
            Acme Fig 3.4 oz / 100 ml       | 100 ml      | 100 ml
            Acme Fig EDT 3.4 oz            | 3.4 oz      | 100.55 ml
            삼다수 2L x 6                    | 6 × 2 l     | 12000 ml
            Acme Soap 100 g 1+1            | 2 × 100 g   | 200 g
            Acme Wipes 80 count x 3        | 240 pieces  | 240 piece
            Acme Phone 5G 8GB 256GB        | 256 GB      | 256 GB
            Acme Gift Set 100ml + 10ml     |             |
            Acme Lamp                      |             |
            """)
    void saysWhatThePriceBuys(String title, String label, String content) {
        Sizing sizing = sizing(title);

        assertThat(sizing.label()).isEqualTo(label);
        assertThat(
                        sizing.content() == null
                                ? null
                                : sizing.content().amount() + " "
                                        + sizing.content().unit())
                .isEqualTo(content);
    }

    @Test
    void onlySizesOfOneThingAreAFamily() {
        long family = sizing("Acme Fig EDT 50ml").family();

        assertThat(sizing("[무료배송] Fig by Acme Eau de Toilette Spray 3.4 fl oz x 2")
                        .family())
                .isEqualTo(family);
        assertThat(sizing("Acme Fig EDP 100ml").family()).isNotEqualTo(family);
        assertThat(sizing("Acme Fig EDT 100ml Tester").family()).isNotEqualTo(family);
    }
}
