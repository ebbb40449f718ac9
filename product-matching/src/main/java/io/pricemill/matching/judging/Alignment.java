package io.pricemill.matching.judging;

import io.pricemill.matching.index.Profile;
import io.pricemill.matching.index.Rarity;
import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Title;
import io.pricemill.matching.titles.Word;
import java.util.ArrayList;
import java.util.List;

/** Which of a title's words another title has too, and the gaps between them. */
final class Alignment {
    /** The share of its weight that a word keeps if a shop may leave it out. */
    private static final double OPTIONAL = 0.3;

    final List<Gap> gaps = new ArrayList<>(2);

    private final List<Word> run = new ArrayList<>();
    private String before = "";
    private double total;
    private double lacking;
    private double described;
    private int missingNames;
    private boolean runHasRareWord;
    private boolean sharesAWord;
    private boolean sharesAName;

    Alignment(Profile offer, Profile partner, Rarity rarity) {
        Title title = offer.title();
        var occurrence = new Occurrence(title.words(), partner.title());
        for (int at = 0; at < title.words().size(); at++) {
            Word word = title.words().get(at);
            boolean found = partner.hasWordOf(offer, at) || occurrence.inAnotherForm(at);
            boolean ofMaker = at < title.makerWords();
            weigh(word, rarity.ofWord(offer, at), found, partner.title());
            if (found && word.canName()) {
                sharesAWord |= !ofMaker;
                sharesAName |= !ofMaker && !word.text().equals(title.brand());
            }
            if (word.attribute() == Attribute.GENERIC || (ofMaker && !found)) {
                continue;
            }
            if (found && (word.kind() != Word.Kind.SYLLABLE || occurrence.hasCompany(at))) {
                closeGap(word.text());
            } else {
                run.add(word);
                runHasRareWord |= !rarity.isCommon(offer, at);
                missingNames += found || word.isOptional() ? 0 : 1;
            }
        }
        closeGap("");
    }

    private void weigh(Word word, double rarity, boolean found, Title other) {
        double weight = word.isOptional() ? rarity * OPTIONAL : rarity;
        total += weight;
        if (!found) {
            lacking += weight;
            boolean inDescription = word.text().length() >= Spellings.MIN_PART
                    && other.fullText().contains(word.text());
            described += inDescription ? weight : 0;
        }
    }

    private void closeGap(String after) {
        if (!run.isEmpty()) {
            gaps.add(new Gap(List.copyOf(run), before, after, !runHasRareWord));
            runHasRareWord = false;
            run.clear();
        }
        before = after;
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
}
