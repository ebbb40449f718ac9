package io.pricemill.platforms.godomall;

import io.pricemill.platforms.korean.Choice;
import io.pricemill.platforms.korean.ShopPage;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jsoup.nodes.Element;

/** The options in a product's one list. Each value reads {@code number||surcharge||mileage||stock^|^name^|^name}. */
final class Options {
    private static final String VALUES = "select[name=optionSnoInput] option, input[name=optionSnoInput][type=radio]";
    private static final Pattern VALUE = Pattern.compile("(?s)(\\d{1,20})\\|\\|([^|^]*).*?\\^\\|\\^(.*)");

    private Options() {}

    static List<Choice> of(String productId, ShopPage page, boolean productInStock) {
        List<Choice> choices = new ArrayList<>();
        for (Element option : page.html().select(VALUES)) {
            Matcher value = VALUE.matcher(option.attr("value").strip());
            if (value.matches()) {
                String surcharge = value.group(2);
                // The stock figure is 0 on options that are not counted, so only the marks tell.
                boolean soldOut = option.hasAttr("disabled") || option.text().contains("품절");
                choices.add(new Choice(
                        productId + ":" + value.group(1),
                        value.group(3).replace("^|^", " / "),
                        () -> Choice.signed(surcharge),
                        productInStock && !soldOut));
            }
        }
        return choices;
    }
}
