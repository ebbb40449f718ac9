package io.pricemill.platforms.korean;

import io.pricemill.platforms.money.PriceText;
import io.pricemill.platforms.reading.Amounts;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** The price on a product's card in a list. */
record CardPrice(BigDecimal paid, @Nullable BigDecimal before) {
    private static final String STRUCK = "del, s, strike, [style*=line-through], [class~=(?i)consumer|custom|strike]";
    private static final String OTHER_AMOUNTS = "[class~=(?i)mileage|reserve|point|coupon|deliver|shipping]";
    private static final Pattern AMOUNT_ALONE = Pattern.compile("\\p{Sc}? ?\\d[\\d,.]{2,20} ?(?:원|won|[A-Z]{3})?");
    private static final Pattern LABELLED = Pattern.compile("(할인판매가|판매가|소비자가|정가)격? ?:? ?(\\p{Sc}? ?\\d.*)");

    /** Nothing where the card shows no price, or several with nothing to tell them apart. */
    static Optional<CardPrice> on(Element card, String currency) {
        Optional<BigDecimal> regular = labelled(card, currency, "판매가");
        Optional<BigDecimal> paid =
                labelled(card, currency, "할인판매가").or(() -> regular).or(() -> unlabelled(card, currency));
        BigDecimal before = Stream.of(
                        regular.stream(),
                        labelled(card, currency, "소비자가").stream(),
                        labelled(card, currency, "정가").stream(),
                        card.select("[ec-data-custom]").eachAttr("ec-data-custom").stream()
                                .flatMap(text -> amount(text, currency).stream()),
                        amounts(ListCards.visible(card).select(STRUCK), currency).stream())
                .flatMap(Function.identity())
                .max(Comparator.naturalOrder())
                .orElse(null);
        return paid.map(amount -> new CardPrice(amount, before));
    }

    // The label is often hidden while its row is shown.
    private static Optional<BigDecimal> labelled(Element card, String currency, String label) {
        return card.select("li, p, dd").stream()
                .filter(row -> row.closest(ShopPage.HIDDEN) == null)
                .map(row -> LABELLED.matcher(row.text()))
                .filter(row -> row.matches() && row.group(1).equals(label))
                .flatMap(row -> amount(row.group(2), currency).stream())
                .findFirst();
    }

    private static Optional<BigDecimal> unlabelled(Element card, String currency) {
        Element shown = ListCards.visible(card);
        shown.select(STRUCK + ", " + OTHER_AMOUNTS).remove();
        List<BigDecimal> amounts = amounts(shown.select("[class~=(?i)price], [class~=(?i)price] *"), currency);
        return amounts.size() == 1 ? Optional.of(amounts.get(0)) : Optional.empty();
    }

    private static List<BigDecimal> amounts(List<Element> elements, String currency) {
        return elements.stream()
                .map(Element::text)
                .filter(AMOUNT_ALONE.asMatchPredicate())
                .flatMap(text -> amount(text, currency).stream())
                .distinct()
                .toList();
    }

    private static Optional<BigDecimal> amount(String text, String currency) {
        return PriceText.amount(text, currency).flatMap(written -> {
            BigDecimal usable = Amounts.orNull(() -> Amounts.plain(written.toPlainString()));
            return Optional.ofNullable(usable);
        });
    }
}
