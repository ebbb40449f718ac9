package io.pricemill.standalone.correcting;

import io.pricemill.matcher.desk.Corrector;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Redirect;
import io.pricemill.standalone.terminal.TextTable;

/** What a merge or a split has done. */
public final class CorrectionText {
    private CorrectionText() {}

    public static String ofMerge(Corrector.Result result) {
        return text(result.moved() ? "Merged." : "They were one product already, and now stay so.", result);
    }

    public static String ofSplit(Corrector.Result result) {
        return text(result.moved() ? "Split." : "They were apart already, and now stay so.", result);
    }

    private static String text(String headline, Corrector.Result result) {
        var text = new StringBuilder(headline + "\n");
        for (Redirect redirect : result.redirects()) {
            text.append("Product %d now redirects to %d.\n".formatted(redirect.from(), redirect.to()));
        }
        for (Product product : result.products()) {
            var offers = new TextTable();
            product.offers()
                    .forEach(held -> offers.row(
                            held.name().toString(),
                            OfferText.price(held),
                            held.offer().title()));
            text.append("\nProduct ").append(product.id()).append('\n').append(offers.text("  "));
        }
        return text.toString().stripTrailing();
    }
}
