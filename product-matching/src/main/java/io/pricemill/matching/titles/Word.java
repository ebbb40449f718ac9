package io.pricemill.matching.titles;

import org.jspecify.annotations.Nullable;

/**
 * A word, a number or one syllable of a title. Equal words are one object.
 *
 * @param attribute what the vocabulary says of it
 */
public record Word(String text, Kind kind, @Nullable Attribute attribute) {
    /** How it is written. */
    public enum Kind {
        LETTERS,
        /** A letter or two joined to a number, as in "8a". */
        SUFFIX,
        SYLLABLE,
        NUMBER
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    /** Whether it could be a product's name, as "Fig" and "1664" can and "for" and "32" cannot. */
    public boolean canName() {
        return attribute != Attribute.GENERIC && (kind == Kind.SYLLABLE || text.length() > (isNumber() ? 2 : 1));
    }

    /** Whether a shop may leave it out and still mean the same thing. */
    public boolean isOptional() {
        return attribute != null
                && switch (attribute) {
                    case GENERIC, KIND, COLOUR, CONCENTRATION, GENDER, FIT, FORM, PLATFORM, PLAIN -> true;
                    default -> false;
                };
    }
}
