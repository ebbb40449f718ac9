package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;

/** Writes a title's Hangul in the Latin words of another title, where they sound alike. */
public final class Respelling {
    private static final int MIN_SOUNDS = 2;
    private static final int MIN_LETTERS = 4;
    private static final int MAX_SYLLABLES = 9;

    private final List<Word> words;
    private final List<Word> latin;

    private Respelling(List<Word> words, List<Word> latin) {
        this.words = new ArrayList<>(words);
        this.latin = latin;
    }

    /** The title itself if nothing in it sounds like a word that only the other has. */
    public static Title of(Title title, Title other) {
        if (!title.hasSyllables()) {
            return title;
        }
        List<Word> latin = new ArrayList<>();
        for (Word word : other.words()) {
            boolean plain = word.attribute() == null || word.attribute() == Attribute.BRAND || !other.hasSyllables();
            if (word.kind() == Word.Kind.LETTERS
                    && plain
                    && !title.words().contains(word)
                    && word.text().charAt(0) <= 'z') {
                latin.add(word);
            }
        }
        if (latin.isEmpty()) {
            return title;
        }
        var respelling = new Respelling(title.words(), latin);
        respelling.replaceWholeRuns();
        List.copyOf(latin).forEach(respelling::replaceWithin);
        respelling.replaceWholeRuns();
        return respelling.words.equals(title.words()) ? title : title.withWords(respelling.words);
    }

    /** A whole run of syllables is evidence enough even for short words, as 도손 is for "Do Son". */
    private void replaceWholeRuns() {
        for (int start = 0; start < words.size(); start++) {
            int end = start;
            while (end < words.size() && isSyllable(end)) {
                end++;
            }
            if (end > start && !replaceRun(start, end)) {
                start = end;
            }
        }
    }

    private boolean replaceRun(int start, int end) {
        String heard = Sounds.of(words.subList(start, end));
        for (int first = 0; first < latin.size() && !heard.isEmpty(); first++) {
            for (int last = latin.size(); last > first; last--) {
                List<Word> spelled = latin.subList(first, last);
                if (Sounds.agree(heard, Sounds.of(spelled))
                        && Title.runTogether(spelled).length() > 2) {
                    words.subList(start, end).clear();
                    words.addAll(start, spelled);
                    spelled.clear();
                    return true;
                }
            }
        }
        return false;
    }

    private void replaceWithin(Word word) {
        String wanted = Sounds.of(word);
        if (wanted.length() < MIN_SOUNDS || word.text().length() < MIN_LETTERS) {
            return;
        }
        boolean vowelFirst = "aeiouhwy".indexOf(word.text().charAt(0)) >= 0;
        for (int start = 0; start < words.size(); start++) {
            int end = isSyllable(start) && Sounds.of(words.get(start)).isEmpty() == vowelFirst
                    ? endOfSound(start, wanted)
                    : start;
            if (end > start) {
                words.subList(start, end).clear();
                words.add(start, word);
                latin.remove(word);
                return;
            }
        }
    }

    /** The end of the longest run of syllables that has this sound, or {@code start}. */
    private int endOfSound(int start, String wanted) {
        var heard = new StringBuilder();
        int best = start;
        for (int at = start; at < Math.min(words.size(), start + MAX_SYLLABLES) && isSyllable(at); at++) {
            Sounds.append(heard, Sounds.of(words.get(at)));
            if (heard.length() > wanted.length()) {
                break;
            }
            best = Sounds.agree(heard.toString(), wanted) ? at + 1 : best;
        }
        return best;
    }

    private boolean isSyllable(int at) {
        return words.get(at).kind() == Word.Kind.SYLLABLE;
    }
}
