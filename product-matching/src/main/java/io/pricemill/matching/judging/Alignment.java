package io.pricemill.matching.judging;

import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Pack;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.ArrayList;
import java.util.List;

/** Which of a title's words another title has too, allowing for spacing, abbreviations and typos. */
final class Alignment {
    private static final int MIN_PART = 3;
    private static final int MIN_TYPO = 5;
    private static final double OPTIONAL = 0.3;

    final List<Gap> gaps = new ArrayList<>(2);

    private final List<Word> words;
    private double total;
    private double lacking;
    private double described;
    private int missingNames;
    private boolean runHasRareWord;
    private boolean sharesAWord;
    private boolean sharesAName;

    Alignment(Profile offer, Profile partner, Rarity rarity) {
        Title other = partner.title();
        words = offer.title().words();
        List<Word> run = new ArrayList<>();
        String before = "";
        for (int at = 0; at < words.size(); at++) {
            Word word = words.get(at);
            double weight = rarity.ofWord(offer, at) * (word.isOptional() ? OPTIONAL : 1);
            total += weight;
            boolean found = partner.hasWordOf(offer, at) || occursOtherwise(at, other);
            lacking += found ? 0 : weight;
            if (found && word.canName()) {
                sharesAWord = true;
                sharesAName |= at >= offer.title().makerWords()
                        && !word.text().equals(offer.title().brand());
            }
            described += !found
                            && word.text().length() >= MIN_PART
                            && other.fullText().contains(word.text())
                    ? weight
                    : 0;
            if (word.attribute() == Attribute.GENERIC
                    || (!found && at < offer.title().makerWords())) {
                continue;
            }
            if (found && (word.kind() != Word.Kind.SYLLABLE || hasCompany(at, other))) {
                closeGap(run, before, word.text());
                before = word.text();
            } else {
                run.add(word);
                runHasRareWord |= !rarity.isCommon(offer, at);
                missingNames += found || word.isOptional() ? 0 : 1;
            }
        }
        closeGap(run, before, "");
    }

    private void closeGap(List<Word> run, String before, String after) {
        if (!run.isEmpty()) {
            gaps.add(new Gap(List.copyOf(run), before, after, !runHasRareWord));
            runHasRareWord = false;
            run.clear();
        }
    }

    /** The share of the title's weight that the other has. */
    double covered() {
        return total == 0 ? 0 : 1 - lacking / total;
    }

    /** The share that it has only in its description. */
    double described() {
        return total == 0 ? 0 : described / total;
    }

    double found() {
        return total - lacking;
    }

    /** Whether the other has every word but the maker's name and those that may be left out. */
    boolean isComplete() {
        return missingNames == 0 && found() > 0;
    }

    /** The brand alone will do only for a title that has no more to say. */
    boolean findsAName() {
        return sharesAName || (sharesAWord && gaps.isEmpty());
    }

    private boolean occursOtherwise(int at, Title other) {
        Word word = words.get(at);
        String text = word.text();
        if (word.kind() == Word.Kind.SYLLABLE) {
            return other.fullText().contains(text);
        }
        if (word.isNumber()) {
            return numberOccurs(text, other) || runsOnIn(at, other);
        }
        if ((text.length() >= MIN_PART
                        && word.attribute() != Attribute.EDITION
                        && other.text().contains(text))
                || runsOnIn(at, other)) {
            return true;
        }
        for (Word theirs : other.words()) {
            if (theirs.kind() == Word.Kind.LETTERS
                    && (word.attribute() == null || theirs.attribute() == null)
                    && areOneWord(text, theirs.text())) {
                return true;
            }
        }
        return false;
    }

    /** One syllable turns up in other words by chance, unless a neighbour comes with it or it stands alone. */
    private boolean hasCompany(int at, Title other) {
        boolean alone = true;
        for (int next = Math.max(0, at - 1); next <= Math.min(words.size() - 1, at + 1); next++) {
            if (next != at && words.get(next).kind() == Word.Kind.SYLLABLE) {
                alone = false;
                if (other.fullText()
                        .contains(words.get(Math.min(at, next)).text()
                                + words.get(Math.max(at, next)).text())) {
                    return true;
                }
            }
        }
        return alone;
    }

    /** A short word counts where the other writes it joined to its neighbour. */
    private boolean runsOnIn(int at, Title other) {
        Word word = words.get(at);
        for (int next = at - 1; next <= at + 1; next += 2) {
            if (next < 0
                    || next >= words.size()
                    || word.isNumber() != words.get(next).isNumber()) {
                continue;
            }
            String first = words.get(Math.min(at, next)).text();
            String second = words.get(Math.max(at, next)).text();
            int length = first.length() + second.length();
            for (Word theirs : other.words()) {
                String text = theirs.text();
                if ((text.length() == length || (length > MIN_TYPO && text.length() > length))
                        && text.contains(first + second)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean numberOccurs(String number, Title other) {
        for (Word theirs : other.words()) {
            if (theirs.isNumber() && (isVersionOf(number, theirs.text()) || isVersionOf(theirs.text(), number))) {
                return true;
            }
        }
        if (number.length() > 9 || number.indexOf('.') != number.lastIndexOf('.')) {
            return other.fullText().contains(number);
        }
        double value = Double.parseDouble(number);
        for (Measure measure : other.measures()) {
            if (measure.number() == value || measure.amount() == value) {
                return true;
            }
        }
        Pack pack = other.pack();
        return (pack.isStated() && (pack.total() == value || pack.packs() == value || pack.pieces() == value))
                || (number.length() > MIN_PART && other.fullText().contains(number));
    }

    /** 10.4.6 is a 10.4. */
    private static boolean isVersionOf(String longer, String shorter) {
        return shorter.indexOf('.') > 0 && longer.startsWith(shorter) && longer.startsWith(".", shorter.length());
    }

    /** Korean shops end a title with its count in brackets, as in "새우깡 90g(20)". */
    static boolean endsWithNumber(Title title, long number) {
        return title.hasSyllables()
                && title.words().get(title.words().size() - 1).text().equals(Long.toString(number));
    }

    static boolean hasNumber(Title title, long number) {
        String text = Long.toString(number);
        return title.words().stream().anyMatch(word -> word.text().equals(text));
    }

    private static boolean areOneWord(String one, String another) {
        String shorter = one.length() <= another.length() ? one : another;
        String longer = one.length() <= another.length() ? another : one;
        if (shorter.length() < MIN_PART) {
            return false;
        }
        return longer.startsWith(shorter)
                || (longer.length() >= MIN_TYPO && isOneSlipFrom(shorter, longer))
                || dropsVowelsOf(shorter, longer);
    }

    /** A letter added, changed, or swapped with the next. */
    private static boolean isOneSlipFrom(String shorter, String longer) {
        if (longer.length() - shorter.length() > 1) {
            return false;
        }
        int start = 0;
        while (start < shorter.length() && shorter.charAt(start) == longer.charAt(start)) {
            start++;
        }
        int rest = shorter.length() - start;
        if (shorter.length() < longer.length()) {
            return shorter.regionMatches(start, longer, start + 1, rest);
        }
        boolean swapped = rest >= 2
                && shorter.charAt(start) == longer.charAt(start + 1)
                && shorter.charAt(start + 1) == longer.charAt(start);
        int skipped = swapped ? 2 : 1;
        return shorter.regionMatches(start + skipped, longer, start + skipped, rest - skipped);
    }

    /** "bkup" for "backup", "std" for "standard". */
    private static boolean dropsVowelsOf(String shorter, String longer) {
        if (shorter.charAt(0) != longer.charAt(0)) {
            return false;
        }
        int vowels = 0;
        int at = 0;
        for (int own = 1; own < shorter.length(); own++) {
            vowels += "aeiou".indexOf(shorter.charAt(own)) >= 0 ? 1 : 0;
            at = longer.indexOf(shorter.charAt(own), at + 1);
            if (at < 0) {
                return false;
            }
        }
        return vowels * 4 < shorter.length();
    }
}
