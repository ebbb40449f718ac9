package io.pricemill.acceptance.faults.injecting;

import static java.util.stream.Collectors.joining;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/** The faults of a seed, which strike close together. Servers are real, so the seed fixes the plan and not its course. */
public record Plan(long seed, List<Fault> faults) {
    /** Seeds 0 to 2 share out every kind of fault between them, and so do 3 to 5, and so on. */
    public static final int SEEDS_A_ROUND = 3;

    private static final int LONGEST_GAP_MILLIS = 1_500;
    private static final int SHORTEST_MILLIS = 500;
    private static final int LONGEST_MILLIS = 4_000;

    public static Plan of(long seed) {
        List<Kind> deck = new ArrayList<>(List.of(Kind.values()));
        Collections.shuffle(deck, mixed(Math.floorDiv(seed, SEEDS_A_ROUND)));
        List<Kind> hand = IntStream.range(0, deck.size())
                .filter(place -> place % SEEDS_A_ROUND == Math.floorMod(seed, SEEDS_A_ROUND))
                .mapToObj(deck::get)
                .toList();
        return of(seed, hand);
    }

    /** With these kinds in place of the seed's own. */
    public static Plan of(long seed, List<Kind> kinds) {
        Random random = mixed(seed);
        List<Fault> faults = new ArrayList<>();
        Duration after = Duration.ZERO;
        for (Kind kind : kinds) {
            after = after.plusMillis(random.nextInt(LONGEST_GAP_MILLIS));
            Duration lasts = Duration.ofMillis(random.nextInt(SHORTEST_MILLIS, LONGEST_MILLIS));
            faults.add(new Fault(kind, after, lasts, random.nextInt(Integer.MAX_VALUE)));
        }
        return new Plan(seed, faults);
    }

    /** The plans of a round's seeds. */
    public static List<Plan> roundFrom(long seed) {
        return LongStream.range(seed, seed + SEEDS_A_ROUND).mapToObj(Plan::of).toList();
    }

    /** Until its last fault begins. */
    public Duration length() {
        return faults.get(faults.size() - 1).after();
    }

    /** Random's first numbers are much alike for seeds that are close. */
    static Random mixed(long seed) {
        return new Random(new SplittableRandom(seed).nextLong());
    }

    @Override
    public String toString() {
        return "Seed " + seed + ":\n"
                + faults.stream().map(fault -> fault.toString().indent(2)).collect(joining());
    }
}
