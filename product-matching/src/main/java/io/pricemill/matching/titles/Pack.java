package io.pricemill.matching.titles;

/**
 * How many a title offers. Zero is unstated.
 *
 * @param packs several of the item itself, as in "2 l x 6" or "1+1"
 * @param pieces what one package holds, as in "80 wipes"
 */
public record Pack(int packs, int pieces) {
    public static final Pack UNSTATED = new Pack(0, 0);

    public boolean isStated() {
        return packs > 0 || pieces > 0;
    }

    public long total() {
        return (long) Math.max(packs, 1) * Math.max(pieces, 1);
    }

    @Override
    public String toString() {
        return packs > 1 && pieces > 1 ? packs + " × " + pieces : Long.toString(total());
    }
}
