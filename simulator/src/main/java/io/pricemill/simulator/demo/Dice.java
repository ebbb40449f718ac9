package io.pricemill.simulator.demo;

import java.util.List;
import java.util.SplittableRandom;

/** Chance that falls the same way for the same subject, in every process. */
final class Dice {
    private final SplittableRandom random;

    Dice(String subject) {
        random = new SplittableRandom(subject.hashCode());
    }

    boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    /** Both ends included. */
    int between(int lowest, int highest) {
        return random.nextInt(lowest, highest + 1);
    }

    <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
