package io.pricemill.matching.titles;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What an offer says of itself.
 *
 * @param words the brand and the title, without promotional tags, measures and the pack count
 * @param makerWords how many of the first words only name the maker
 * @param text the words, run together
 * @param terms the attributes that it states
 * @param brand the first word of its brand
 * @param codes its model codes and part number, as letters and digits alone
 * @param fullText the letters and digits of the title, part number and start of the description, to find codes in
 * @param comesInVariants sold by size, shade or flavour, so with many twins that only a word of the name tells apart
 */
public record Title(
        List<Word> words,
        int makerWords,
        String text,
        List<Term> terms,
        List<Measure> measures,
        Pack pack,
        @Nullable String brand,
        @Nullable String partNumber,
        List<String> codes,
        String fullText,
        boolean hasSyllables,
        boolean comesInVariants) {

    public boolean states(Attribute attribute) {
        for (int at = 0; at < terms.size(); at++) {
            if (terms.get(at).attribute() == attribute) {
                return true;
            }
        }
        return false;
    }

    public List<String> stated(Attribute attribute) {
        return terms.stream()
                .filter(term -> term.attribute() == attribute)
                .map(Term::name)
                .toList();
    }

    public List<Measure> measured(Dimension dimension) {
        return measures.stream()
                .filter(each -> each.dimension().comparedAs() == dimension.comparedAs())
                .toList();
    }

    public boolean hasMeasure(Predicate<Dimension> wanted) {
        return measures.stream().map(Measure::dimension).anyMatch(wanted);
    }

    public boolean hasWord(String spelling) {
        return words.stream().anyMatch(word -> word.text().equals(spelling));
    }

    Title withWords(List<Word> others) {
        return new Title(
                others,
                makerWords,
                runTogether(others),
                terms,
                measures,
                pack,
                brand,
                partNumber,
                codes,
                fullText,
                hasSyllables,
                comesInVariants);
    }

    static String runTogether(List<Word> words) {
        var text = new StringBuilder();
        words.forEach(word -> text.append(word.text()));
        return text.toString();
    }
}
