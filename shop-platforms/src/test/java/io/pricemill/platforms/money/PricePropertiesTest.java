package io.pricemill.platforms.money;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.platforms.reading.Amounts;
import io.pricemill.platforms.reading.Unreadable;
import java.math.BigDecimal;
import java.text.NumberFormat;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Amounts are written by the JDK's own locale data, and must come back as they were. */
class PricePropertiesTest {
    private static final int SEEDS = 150;
    private static final List<String> DASHES = List.of(" - ", " – ", "–", " ~ ");

    private record Shop(NumberFormat format, String currency, Random random) {
        static Shop in(String tag, int seed) {
            Locale locale = Locale.forLanguageTag(tag);
            return new Shop(
                    NumberFormat.getCurrencyInstance(locale),
                    Currency.getInstance(locale).getCurrencyCode(),
                    new Random(seed * 7919L));
        }

        BigDecimal anyAmount() {
            long ceiling = (long) Math.pow(10, 1 + random.nextInt(10));
            return BigDecimal.valueOf(1 + random.nextLong(ceiling), format.getMaximumFractionDigits());
        }
    }

    static List<String> locales() {
        return List.of(
                "en-US", "en-GB", "en-IN", "de-DE", "de-CH", "de-AT", "fr-FR", "fr-CA", "es-ES", "it-IT", "nl-NL",
                "pt-BR", "pl-PL", "cs-CZ", "sv-SE", "da-DK", "ru-RU", "tr-TR", "ko-KR", "ja-JP", "zh-CN", "vi-VN",
                "th-TH", "es-CL", "ar-EG", "he-IL");
    }

    @ParameterizedTest
    @MethodSource("locales")
    void aPriceComesBackWithItsCurrency(String locale) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Shop shop = Shop.in(locale, seed);
            BigDecimal amount = shop.anyAmount();
            String text = shop.format().format(amount);

            assertReads(text, shop, amount);
            assertThat(PriceText.currency(text, shop.currency())).as(text).contains(shop.currency());
        }
    }

    @ParameterizedTest
    @MethodSource("locales")
    void aRangeGivesItsLowEndAndADiscountIsNoPrice(String locale) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Shop shop = Shop.in(locale, seed);
            BigDecimal low = shop.anyAmount();
            String text = shop.format().format(low);
            String high = shop.format().format(low.add(shop.anyAmount()));

            assertReads(text + DASHES.get(seed % DASHES.size()) + high, shop, low);
            assertReads("-" + (1 + seed % 99) + "% " + text, shop, low);
        }
    }

    @ParameterizedTest
    @MethodSource("locales")
    void aStatedPriceIsReadRightOrRefusedAndANegativeOneIsRefused(String locale) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Shop shop = Shop.in(locale, seed);
            BigDecimal amount = shop.anyAmount();
            String text = shop.format().format(amount);
            String negative = shop.format().format(amount.negate());

            assertThat(Amounts.orNull(() -> WrittenPrice.parse(text, shop.currency())))
                    .as(text)
                    .matches(read -> read == null || read.compareTo(amount) == 0);
            assertThatThrownBy(() -> WrittenPrice.parse(negative, shop.currency()), "%s", negative)
                    .isInstanceOf(Unreadable.class);
        }
    }

    @ParameterizedTest
    @CsvSource(
            value = {",|.", ".|,", " |,", " |.", "'|.", "|.", "|,"},
            delimiter = '|',
            quoteCharacter = '"',
            ignoreLeadingAndTrailingWhitespace = false)
    void twoDecimalsSettleAnySeparators(String grouping, char decimal) {
        for (int seed = 0; seed < SEEDS; seed++) {
            BigDecimal amount = Shop.in("en-US", seed).anyAmount();
            String marked = String.format(Locale.ROOT, "%,.2f", amount)
                    .replace(",", "_")
                    .replace('.', decimal);
            String text = marked.replace("_", grouping == null ? "" : grouping);

            assertThat(WrittenPrice.parse(text, null)).as(text).contains(amount);
            assertThat(PriceText.amount(text, null)).as(text).contains(amount);
        }
    }

    private static void assertReads(String text, Shop shop, BigDecimal amount) {
        assertThat(PriceText.amount(text, shop.currency()).orElse(null))
                .as(text)
                .isEqualByComparingTo(amount);
    }
}
