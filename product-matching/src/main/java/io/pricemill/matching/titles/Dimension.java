package io.pricemill.matching.titles;

/** What a unit measures. */
public enum Dimension {
    VOLUME("size", "ml"),
    MASS("size", "g"),
    /** Of weight or of fluid: shops write both as "oz". Held as grams. */
    OUNCES("size", "g"),
    CAPACITY("capacity", "GB"),
    DOSE("dose", "mg"),
    POTENCY("potency", "IU"),
    LENGTH("length", "mm"),
    POWER("power", "W"),
    VOLTAGE("voltage", "V"),
    CHARGE("charge", "mAh"),
    FREQUENCY("frequency", "Hz"),
    RESOLUTION("resolution", "MP"),
    IMPEDANCE("impedance", "ohm"),
    LENS_POWER("lens power", ""),
    STRENGTH("strength", "%"),
    USERS("users", ""),
    YEARS("years", ""),
    PROTECTION("SPF", ""),
    GENERATION("generation", ""),
    FIT("clothing size", ""),
    US_FIT("US size", ""),
    UK_FIT("UK size", ""),
    EU_FIT("EU size", ""),
    WAIST("waist", ""),
    INSEAM("leg length", ""),
    PACKS("pack count", ""),
    PIECES("pack count", "");

    private final String label;
    private final String baseUnit;

    Dimension(String label, String baseUnit) {
        this.label = label;
        this.baseUnit = baseUnit;
    }

    public String label() {
        return label;
    }

    public String baseUnit() {
        return baseUnit;
    }

    /** Shops write one tub as 150 g or 150 ml, so all sizes compare with each other. */
    public Dimension comparedAs() {
        return this == MASS || this == OUNCES ? VOLUME : this;
    }

    public boolean isFit() {
        return compareTo(FIT) >= 0 && compareTo(INSEAM) <= 0;
    }

    public boolean isCount() {
        return this == PACKS || this == PIECES;
    }

    public boolean isSize() {
        return comparedAs() == VOLUME;
    }
}
