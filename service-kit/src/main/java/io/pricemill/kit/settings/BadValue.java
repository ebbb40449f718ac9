package io.pricemill.kit.settings;

/** What is wrong with a value and the cure, worded to follow the value: "is not a time. Write …". Never quotes it. */
final class BadValue extends RuntimeException {
    private static final long serialVersionUID = 1L;

    BadValue(String complaint) {
        super(complaint);
    }
}
