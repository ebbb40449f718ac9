package io.pricemill.matching.titles;

import java.util.ArrayList;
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
 * @param namesANetwork it has a 4G or 5G that is a phone's network, and no weight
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
        boolean comesInVariants,
        boolean namesANetwork) {
    private static final int USUAL_LENGTH = 64;

    /** One that names no network. */
    public Title(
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
        this(
                words,
                makerWords,
                text,
                terms,
                measures,
                pack,
                brand,
                partNumber,
                codes,
                fullText,
                hasSyllables,
                comesInVariants,
                false);
    }

    public boolean states(Attribute attribute) {
        for (int at = 0; at < terms.size(); at++) {
            if (terms.get(at).attribute() == attribute) {
                return true;
            }
        }
        return false;
    }

    public List<String> stated(Attribute attribute) {
        List<String> names = new ArrayList<>(0);
        for (int at = 0; at < terms.size(); at++) {
            if (terms.get(at).attribute() == attribute) {
                names.add(terms.get(at).name());
            }
        }
        return names;
    }

    public List<Measure> measured(Dimension dimension) {
        List<Measure> found = new ArrayList<>(measures.size());
        for (int at = 0; at < measures.size(); at++) {
            if (measures.get(at).dimension().comparedAs() == dimension.comparedAs()) {
                found.add(measures.get(at));
            }
        }
        return found;
    }

    public boolean hasMeasure(Predicate<Dimension> wanted) {
        for (int at = 0; at < measures.size(); at++) {
            if (wanted.test(measures.get(at).dimension())) {
                return true;
            }
        }
        return false;
    }

    /** Whether one of its measures can be the same amount. */
    public boolean agreesWith(Measure measure) {
        for (int at = 0; at < measures.size(); at++) {
            if (measures.get(at).agreesWith(measure)) {
                return true;
            }
        }
        return false;
    }

    public boolean hasWord(String spelling) {
        for (int at = 0; at < words.size(); at++) {
            if (words.get(at).text().equals(spelling)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps the other's words and text themselves, and no copy. */
    public Title withWordsOf(Title other) {
        return with(other.words, other.text);
    }

    Title withWords(List<Word> others) {
        return with(others, runTogether(others));
    }

    private Title with(List<Word> otherWords, String otherText) {
        return new Title(
                otherWords,
                makerWords,
                otherText,
                terms,
                measures,
                pack,
                brand,
                partNumber,
                codes,
                fullText,
                hasSyllables,
                comesInVariants,
                namesANetwork);
    }

    static String runTogether(List<Word> words) {
        var text = new StringBuilder(USUAL_LENGTH);
        for (int at = 0; at < words.size(); at++) {
            text.append(words.get(at).text());
        }
        return text.toString();
    }
}
