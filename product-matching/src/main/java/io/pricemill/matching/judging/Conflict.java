package io.pricemill.matching.judging;

/** Ways in which two offers contradict each other. Those that are certain come first. */
public enum Conflict {
    SIZE("size", Force.ALWAYS),
    PACK("pack count", Force.ALWAYS),
    /** One gives a size, and the other several of it. */
    MULTIPACK("pack count", Force.ALWAYS),
    COLOUR("colour", Force.ALWAYS),
    SHADE("shade", Force.ALWAYS),
    CONCENTRATION("concentration", Force.ALWAYS),
    GENDER("gender", Force.ALWAYS),
    FIT("fit", Force.ALWAYS),
    CONDITION("condition", Force.ALWAYS),
    TESTER("tester", Force.ALWAYS),
    CAPACITY("capacity", Force.ALWAYS),
    REFILL("refill", Force.ALWAYS),
    BARCODE("barcode", Force.ALWAYS),
    PACK_ON_ONE_SIDE("pack count", Force.UNLESS_PART_NUMBER),
    SET("set", Force.UNLESS_PART_NUMBER),
    ACCESSORY("accessory", Force.UNLESS_PART_NUMBER),
    VARIETY("variety", Force.UNLESS_BARCODE),
    /** "RTX 4070" and "RTX 4070 Ti". */
    EDITION_OF_MODEL("edition", Force.UNLESS_BARCODE),
    /** They differ in one number and in nothing else. */
    ONLY_NUMBER("name", Force.UNLESS_BARCODE),
    /** "Pixel 8" and "Pixel 8a". */
    SUFFIX("name", Force.UNLESS_FULL_CODE),
    LENGTH("length", Force.UNLESS_BARCODE),
    RATING("rating", Force.UNLESS_BARCODE),
    FORM("form", Force.UNLESS_CODE),
    FLAVOUR("flavour", Force.UNLESS_CODE),
    PLATFORM("platform", Force.UNLESS_CODE),
    KNOWN_BRAND("brand", Force.UNLESS_CODE),
    SIBLING_CODE("model code", Force.UNLESS_CODE),
    NUMBER_IN_PLACE("name", Force.UNLESS_CODE),
    NO_NAME_SHARED("name", Force.UNLESS_CODE),

    ATTACHMENT("attachment", Force.UNLESS_CODE),
    /** One costs several times as much: it may be a carton, a part or a copy. */
    PRICE("price", Force.ALWAYS),
    /** A garment's part number is its style's, and the word in a colour's place is likely a colour. */
    COLOUR_IN_PLACE("colour", Force.ALWAYS),
    /** "RX100" and "RX100 VII". */
    NUMBER_AFTER_MODEL("name", Force.UNLESS_BARCODE),
    /** Both shops give a brand apart from the title. */
    STATED_BRAND("brand", Force.UNLESS_CODE),
    KIND("kind", Force.UNLESS_CODE),
    /** Each has a name of its own, among goods whose shades and scents are told apart by name. */
    VARIANT_NAME("name", Force.UNLESS_CODE),
    VARIANT_NUMBER("name", Force.UNLESS_SAME_PRICE),
    DIET("diet", Force.UNLESS_SAME_PRICE),
    EDITION_IN_NAME("edition", Force.UNLESS_SAME_PRICE),
    /** "AirPods Pro" and "AirPods Pro 2". */
    NUMBER_ADDED("name", Force.UNLESS_WELL_BACKED),
    /** They differ in one short name and in nothing else. */
    ONLY_WORD("name", Force.UNLESS_WELL_BACKED),
    WORD_IN_PLACE("name", Force.UNLESS_BACKED),
    /** A word more inside the name. At its end, a word more mostly names the kind of goods. */
    NAME_ADDED("name", Force.UNLESS_BACKED),
    NUMBERS("name", Force.UNLESS_BACKED),
    FLAVOUR_ON_ONE_SIDE("flavour", Force.UNLESS_WELL_BACKED),
    /** On food, a colour names another recipe. */
    COLOUR_ON_ONE_SIDE("colour", Force.UNLESS_WELL_BACKED),
    PIECES_ON_ONE_SIDE("pack count", Force.NEVER),
    EDITION("edition", Force.NEVER),
    BRAND("brand", Force.NEVER),
    PART_NUMBER("part number", Force.NEVER),
    CODE("model code", Force.NEVER);

    /** What outweighs a conflict, which then only lowers the score. What outweighs one outweighs those below it. */
    public enum Force {
        ALWAYS,
        /** The same part number. A barcode does not, since shops copy an item's to its packs and sets. */
        UNLESS_PART_NUMBER,
        /** The same barcode. */
        UNLESS_BARCODE,
        /** A model code that both write in full. */
        UNLESS_FULL_CODE,
        /** A model code that one quotes from the other. */
        UNLESS_CODE,
        /** The very same price in two large shops, which would most likely list the twin if there were one. */
        UNLESS_SAME_PRICE,
        /** Close prices, and a catalogue large enough to hold the better candidate if there is one. */
        UNLESS_WELL_BACKED,
        /** Either of those two; for goods that come in variants, both. */
        UNLESS_BACKED,
        NEVER
    }

    private final String subject;
    private final Force force;

    Conflict(String subject, Force force) {
        this.subject = subject;
        this.force = force;
    }

    public String subject() {
        return subject;
    }

    public Force force() {
        return force;
    }

    /** The others may be two wordings of one thing, so a person is asked. */
    public boolean isCertain() {
        return compareTo(ATTACHMENT) < 0;
    }
}
