package io.pricemill.matching;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import io.pricemill.matching.index.Barcodes;
import io.pricemill.matching.index.Profile;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Dimension;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.function.Function;

/** Words for what joins two offers, and for what each title says. */
final class Evidence {
    private Evidence() {}

    static String of(Basis basis, Profile a, Profile b) {
        return switch (basis) {
            case OPERATOR -> "merged by the operator";
            case BARCODE -> "same barcode " + Barcodes.written(a.barcode());
            case PART_NUMBER ->
                "same brand and part number "
                        + upper(requireNonNullElse(a.title().partNumber(), ""));
            case TEXT -> ofText(a, b);
        };
    }

    private static String ofText(Profile a, Profile b) {
        var facts = new StringJoiner(", ");
        facts.add(a.title().text().equals(b.title().text()) ? "same name" : "similar name");
        for (String code : a.title().codes()) {
            if (b.title().codes().contains(code)) {
                facts.add("same model code " + upper(code));
                break;
            }
        }
        for (Measure measure : a.title().measures()) {
            if (b.title().agreesWith(measure)) {
                facts.add("same " + measure.dimension().label() + " " + measure);
                break;
            }
        }
        double gap = a.priceGapTo(b);
        if (!Double.isNaN(gap)) {
            facts.add(gap == 0 ? "same price" : "prices " + Math.max(1, Math.round(100 * Math.expm1(gap))) + "% apart");
        }
        return facts.toString();
    }

    /** What at least one of the two states. */
    static List<Explanation.Reading> readings(Profile a, Profile b) {
        List<Explanation.Reading> readings = new ArrayList<>();
        add(
                readings,
                "barcode",
                a,
                b,
                offer -> offer.barcode() == Barcodes.NONE ? "" : Barcodes.written(offer.barcode()));
        add(
                readings,
                "brand",
                a,
                b,
                offer -> offer.title().states(Attribute.BRAND)
                        ? String.join(", ", offer.title().stated(Attribute.BRAND))
                        : requireNonNullElse(
                                offer.statedBrand(),
                                requireNonNullElse(offer.title().brand(), "")));
        add(
                readings,
                "price",
                a,
                b,
                offer -> offer.price() == null ? "" : offer.price().toPlainString());
        add(readings, "name", a, b, offer -> name(offer.title()));
        add(
                readings,
                "part number",
                a,
                b,
                offer -> upper(requireNonNullElse(offer.title().partNumber(), "")));
        add(
                readings,
                "model code",
                a,
                b,
                offer -> upper(String.join(", ", offer.title().codes())));
        add(
                readings,
                "pack count",
                a,
                b,
                offer -> offer.title().pack().isStated() ? offer.title().pack().toString() : "");
        for (Dimension dimension : Dimension.values()) {
            if (dimension.comparedAs() == dimension) {
                add(
                        readings,
                        dimension.label(),
                        a,
                        b,
                        offer -> offer.title().measured(dimension).stream()
                                .map(Measure::toString)
                                .collect(joining(", ")));
            }
        }
        for (Attribute attribute : EnumSet.range(Attribute.KIND, Attribute.PLATFORM)) {
            add(
                    readings,
                    attribute.label(),
                    a,
                    b,
                    offer -> String.join(", ", offer.title().stated(attribute)));
        }
        return readings;
    }

    private static String name(Title title) {
        var name = new StringBuilder();
        boolean afterSyllable = false;
        for (Word word : title.words()) {
            boolean syllable = word.kind() == Word.Kind.SYLLABLE;
            name.append(syllable && afterSyllable ? "" : " ").append(word.text());
            afterSyllable = syllable;
        }
        return name.toString().strip();
    }

    private static void add(
            List<Explanation.Reading> readings,
            String attribute,
            Profile a,
            Profile b,
            Function<Profile, String> stated) {
        String first = stated.apply(a);
        String second = stated.apply(b);
        if (!first.isEmpty() || !second.isEmpty()) {
            readings.add(new Explanation.Reading(
                    attribute, first.isEmpty() ? null : first, second.isEmpty() ? null : second));
        }
    }

    private static String upper(String code) {
        return code.toUpperCase(Locale.ROOT);
    }
}
