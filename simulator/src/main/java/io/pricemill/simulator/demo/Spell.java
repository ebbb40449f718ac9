package io.pricemill.simulator.demo;

/** A stretch of days, both ends included, such as a sale. */
record Spell(int firstDay, int lastDay) {
    private static final Spell NEVER = new Spell(0, -1);

    /** With the given chance, a spell of five to twenty days; otherwise none. */
    static Spell perhaps(int percent, Dice dice) {
        if (!dice.chance(percent)) {
            return NEVER;
        }
        int firstDay = dice.between(-2, DemoMarket.LAST_DAY);
        return new Spell(firstDay, firstDay + dice.between(4, 19));
    }

    boolean covers(int day) {
        return firstDay <= day && day <= lastDay;
    }
}
