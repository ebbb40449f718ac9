package io.pricemill.model.recipes;

import org.jspecify.annotations.Nullable;

/** Where one field's text comes from. */
public sealed interface FieldRule {

    /** The same text for every offer. */
    record Constant(String value) implements FieldRule {}

    /**
     * Text found in the shop's answer.
     *
     * @param regex in RE2 syntax; keeps its first group, or the whole match if it has none
     * @param minorUnits how many of an amount's last digits are decimals; 0 for an amount in major units
     * @param prefix put before what is found, as a folder is before a slug to make an address
     */
    record Found(Locator at, @Nullable String regex, int minorUnits, String prefix) implements FieldRule {}
}
