package io.pricemill.matching.titles;

import java.util.Locale;

/** What a term of the vocabulary says. Each has a section in {@code terms.txt}, but for brands, which have a file. */
public enum Attribute {
    /** Promotional tags and filler, which are dropped. */
    NOISE,
    /** Says nothing, and has several spellings. */
    SPELLING,
    /** A word that a shop may add or leave out at will. */
    GENERIC,
    BRAND,
    /** The kind of goods, which a shop may leave out, but not swap for another. */
    KIND,
    COLOUR,
    /** A shade's number, such as 21N1. These are recognised by their shape. */
    SHADE,
    CONCENTRATION,
    GENDER,
    FIT,
    CONDITION,
    TESTER,
    REFILL,
    SET,
    ACCESSORY,
    /** Sold for a device, but also named in passing in the titles of devices. */
    ATTACHMENT,
    EDITION,
    /** What a food or drink is made without. */
    DIET,
    /** One of a fixed choice, such as a roast or a skin type. */
    VARIETY,
    /** Says only that this is not one of the other flavours or editions. */
    PLAIN,
    FORM,
    FLAVOUR,
    PLATFORM;

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }
}
