package io.pricemill.publisher.site.search;

/** What the index knows of a word, of a pair of syllables or of a brand. Products come in id order. */
final class Term {

    private final String text;
    private final boolean unspaced;
    private final Postings postings = new Postings();
    private int wholeWordIn;
    private long lastWholeWordIn = -1;

    Term(String text) {
        this.text = text;
        unspaced = Words.isUnspaced(text);
    }

    String text() {
        return text;
    }

    boolean isUnspaced() {
        return unspaced;
    }

    /** The products that it finds. */
    Postings postings() {
        return postings;
    }

    void countAsWholeWordIn(long product) {
        if (product != lastWholeWordIn) {
            lastWholeWordIn = product;
            wholeWordIn++;
        }
    }

    /** How many products have it as a whole word, against which typing mistakes are corrected. */
    int wholeWordIn() {
        return wholeWordIn;
    }
}
