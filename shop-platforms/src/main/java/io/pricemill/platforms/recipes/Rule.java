package io.pricemill.platforms.recipes;

import com.google.re2j.Matcher;
import com.google.re2j.Pattern;
import io.pricemill.model.PlainText;
import io.pricemill.model.recipes.FieldRule;
import io.pricemill.model.recipes.Locator;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Finds one field in a part. Its regex runs on RE2, which takes linear time whatever the shop writes. */
final class Rule {
    private final Locator at;
    private final @Nullable Pattern regex;
    private final int minorUnits;
    private final String prefix;

    Rule(FieldRule.Found rule, @Nullable String usualAttribute) {
        String pattern = rule.regex();
        this.regex = pattern == null ? null : Pattern.compile(pattern);
        this.at = usualAttribute == null || regex != null ? rule.at() : orAttribute(rule.at(), usualAttribute);
        this.minorUnits = rule.minorUnits();
        this.prefix = rule.prefix();
    }

    /** A selector of links or images means their address, unless it names another attribute. */
    static Locator orAttribute(Locator at, String attribute) {
        return at instanceof Locator.Css css && css.attribute() == null
                ? new Locator.Css(css.selector(), attribute)
                : at;
    }

    Locator at() {
        return at;
    }

    /** The first text that is not blank. An object or an array is text only to a regex. */
    Optional<String> text(Part part) {
        return part.values(at).stream()
                .filter(value -> regex != null
                        || !(value instanceof JsonPart json && json.kind().isStructStart()))
                .flatMap(value -> keep(value.text()).stream())
                .findFirst()
                .map(prefix::concat);
    }

    List<WrittenAmount> amounts(Part part, Function<Part, String> amountText) {
        List<WrittenAmount> amounts = new ArrayList<>();
        for (Part value : part.values(at)) {
            String whole = amountText.apply(value);
            keep(whole).ifPresent(text -> amounts.add(new WrittenAmount(text, whole, value.isData(), minorUnits)));
        }
        return amounts;
    }

    boolean isTrue(Part part) {
        return part.values(at).stream()
                .anyMatch(value -> regex == null
                        ? value.isTrue()
                        : regex.matcher(value.text()).find());
    }

    private Optional<String> keep(String text) {
        String kept = PlainText.oneLine(text, Integer.MAX_VALUE);
        if (regex != null) {
            Matcher match = regex.matcher(kept);
            kept = match.find() ? match.group(regex.groupCount()) : null;
        }
        return Optional.ofNullable(kept).map(String::strip).filter(found -> !found.isEmpty());
    }
}
