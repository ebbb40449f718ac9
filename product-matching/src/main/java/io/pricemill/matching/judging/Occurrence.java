package io.pricemill.matching.judging;

import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Pack;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.List;

/** Looks for a title's words in another title that spaces, shortens or misspells them. */
record Occurrence(List<Word> words, Title other) {
    boolean inAnotherForm(int at) {
        Word word = words.get(at);
        String text = word.text();
        if (word.kind() == Word.Kind.SYLLABLE) {
            return other.fullText().contains(text);
        }
        if (word.isNumber()) {
            return numberOccurs(text) || runsOn(at);
        }
        if ((text.length() >= Spellings.MIN_PART
                        && word.attribute() != Attribute.EDITION
                        && other.text().contains(text))
                || runsOn(at)) {
            return true;
        }
        List<Word> others = other.words();
        for (int index = 0, count = others.size(); index < count; index++) {
            Word theirs = others.get(index);
            if (theirs.kind() == Word.Kind.LETTERS
                    && (word.attribute() == null || theirs.attribute() == null)
                    && Spellings.areOneWord(text, theirs.text())) {
                return true;
            }
        }
        return false;
    }

    /** One syllable turns up in other words by chance, unless a neighbour comes with it or it stands alone. */
    boolean hasCompany(int at) {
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
    private boolean runsOn(int at) {
        Word word = words.get(at);
        if (!other.text().contains(word.text())) {
            return false;
        }
        for (int next = at - 1; next <= at + 1; next += 2) {
            if (next < 0
                    || next >= words.size()
                    || word.isNumber() != words.get(next).isNumber()) {
                continue;
            }
            String first = words.get(Math.min(at, next)).text();
            String second = words.get(Math.max(at, next)).text();
            if (hasJoined(first + second)) {
                return true;
            }
        }
        return false;
    }

    private boolean hasJoined(String joined) {
        for (Word theirs : other.words()) {
            if (joined.length() > Spellings.MIN_TYPO
                    ? theirs.text().contains(joined)
                    : theirs.text().equals(joined)) {
                return true;
            }
        }
        return false;
    }

    private boolean numberOccurs(String number) {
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
                || (number.length() > Spellings.MIN_PART && other.fullText().contains(number));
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
        return title.hasWord(Long.toString(number));
    }
}
