package io.pricemill.matching.judging;

/** What is measured of a pair. The score is the sum of each signal times its weight. */
public enum Signal {
    BASE("starting score"),
    SPELLING("similar spelling"),
    WORDS_OF_SHORTER("words of one title found in the other"),
    WORDS_OF_LONGER("words of both titles found in each other"),
    WORDS_DESCRIBED("words found in the other's description"),
    WORDS_SHARED("amount of wording shared"),
    NAME_WITHIN("one name is wholly within the other"),
    SAME_WORDS("the same words"),
    SAME_CODE("same model code"),
    QUOTED_CODE("one's model code is in the other's text"),
    SAME_STEM("model codes that differ only in their last letters"),
    SAME_PART_NUMBER("same part number"),
    SAME_BRAND("same brand"),
    SAME_MEASURE("same size or rating"),
    PRICE_GAP("price gap"),
    PRICE_NEAR("close prices"),
    SAME_PRICE("same price"),
    NO_PRICE("prices cannot be compared");

    private final String label;

    Signal(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }
}
