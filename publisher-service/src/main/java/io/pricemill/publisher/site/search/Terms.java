package io.pricemill.publisher.site.search;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Files products, which come in id order, under the terms of their titles and brands. */
final class Terms {

    private static final Pattern SYLLABLE = Pattern.compile(".[\\u1160-\\u11ff\\p{M}]*");
    private static final int MOST_REMEMBERED = 200_000;

    private final Map<String, Term> terms = new HashMap<>();
    private final Map<String, Brand> brands = new HashMap<>();

    /** No rule of {@link Words} looks across a space, and titles share most of what stands between two. */
    private final Map<String, Piece> pieces = new HashMap<>();

    private final StringBuilder unspacedRun = new StringBuilder();
    private long product;
    private int weight;

    /** @param joined its words with apostrophes and hyphens left out; null if that changes nothing */
    private record Piece(List<Term> words, @Nullable List<Term> joined) {}

    private record Brand(String key, Term filter, List<Term> asOneWord) {}

    /** What is added from now on is this product's. */
    void start(long id, int itsWeight) {
        product = id;
        weight = itsWeight;
    }

    /** A title, which is also found with its apostrophes and hyphens left out. */
    void addText(String text) {
        String[] parts = text.split(" ", -1);
        boolean hasJoiners = false;
        for (String part : parts) {
            Piece piece = piece(part);
            addWords(piece.words);
            hasJoiners |= piece.joined != null;
        }
        endUnspacedRun();
        if (hasJoiners) {
            for (String part : parts) {
                Piece piece = piece(part);
                addWords(piece.joined == null ? piece.words : piece.joined);
            }
            endUnspacedRun();
        }
    }

    /** A brand, which is also found as one word, and by the brand filter. */
    void addBrand(String name) {
        Brand brand = brand(name);
        addText(name);
        addWords(brand.asOneWord);
        endUnspacedRun();
        brand.filter.postings().add(product, weight);
    }

    /** The same for all spellings of a brand. */
    String brandKey(String name) {
        return brand(name).key;
    }

    Collection<Term> all() {
        return terms.values();
    }

    /** Unspaced words that follow each other are read as one, so that it does not matter where the spaces were. */
    private void addWords(List<Term> words) {
        for (Term word : words) {
            word.countAsWholeWordIn(product);
            if (word.isUnspaced()) {
                unspacedRun.append(word.text());
            } else {
                endUnspacedRun();
                word.postings().add(product, weight);
            }
        }
    }

    /** Adds its pairs of syllables. The last syllable stands alone, so that every syllable starts a term. */
    private void endUnspacedRun() {
        if (unspacedRun.isEmpty()) {
            return;
        }
        List<String> syllables =
                SYLLABLE.matcher(unspacedRun).results().map(MatchResult::group).toList();
        for (int index = 0; index < syllables.size(); index++) {
            String pair = String.join("", syllables.subList(index, Math.min(index + 2, syllables.size())));
            term(pair).postings().add(product, weight);
        }
        unspacedRun.setLength(0);
    }

    private Piece piece(String text) {
        Piece piece = pieces.get(text);
        if (piece == null) {
            if (pieces.size() == MOST_REMEMBERED) {
                pieces.clear();
            }
            String plain = Words.plain(text);
            String joined = Words.joined(plain);
            piece = new Piece(wordsOf(plain), joined.equals(plain) ? null : wordsOf(joined));
            pieces.put(text, piece);
        }
        return piece;
    }

    private Brand brand(String name) {
        return brands.computeIfAbsent(name, first -> {
            String key = String.join("", Words.split(Words.plain(name)));
            return new Brand(key, term("=" + key), wordsOf(key));
        });
    }

    private List<Term> wordsOf(String plain) {
        return List.copyOf(Words.split(plain).stream().map(this::term).toList());
    }

    private Term term(String text) {
        return terms.computeIfAbsent(text, Term::new);
    }
}
