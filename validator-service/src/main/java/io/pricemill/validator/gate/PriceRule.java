package io.pricemill.validator.gate;

import io.pricemill.kit.settings.GateSettings.PriceMove;
import io.pricemill.model.events.HoldReason;
import io.pricemill.validator.release.Overlap;
import io.pricemill.validator.release.ReleasedPrice;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Holds a run in which most prices moved by one factor, unless list prices show a sale starting or ending. */
final class PriceRule {
    /** A move that no shop makes on purpose, even in a part of its range. */
    private static final BigDecimal WILD_FACTOR = BigDecimal.TEN;

    private static final MathContext SHOWN_DIGITS = new MathContext(4);

    private PriceRule() {}

    static Optional<HoldReason> check(Overlap offers, Baselines baselines, PriceMove limit) {
        List<Move> moves = new ArrayList<>();
        int compared = 0;
        for (Overlap.Reread offer : offers.reread()) {
            ReleasedPrice before = offer.before().price();
            if (before != null && keptItsCurrency(offer)) {
                compared++;
                if (before.amount().compareTo(offer.now().price()) != 0) {
                    moves.add(Move.of(before, offer.now()));
                }
            }
        }
        if (limit.isOff() || moves.isEmpty()) {
            return Optional.empty();
        }
        List<Move> together = largestGroup(moves);
        Move typical = together.get(together.size() / 2);
        // Where only changed pages are read, a new price list for one brand would look like the whole shop.
        int among = typical.reaches(WILD_FACTOR)
                ? compared
                : compared + offers.unchanged().size();
        boolean broken = among >= limit.offers()
                && together.size() >= Shares.atLeast(limit.ratio(), among)
                && typical.reaches(limit.factor())
                && !isExplained(together, baselines);
        return broken ? Optional.of(reason(typical, together.size(), among, limit)) : Optional.empty();
    }

    private static boolean keptItsCurrency(Overlap.Reread offer) {
        String before = offer.before().currency();
        return before == null || before.equals(offer.now().currency());
    }

    /** The most moves in one direction that share a factor, by size. Wild ones need share none: a sale may add to some. */
    private static List<Move> largestGroup(List<Move> moves) {
        List<Move> rises = moves.stream().filter(Move::isRise).toList();
        List<Move> falls = moves.stream().filter(move -> !move.isRise()).toList();
        return Stream.of(alike(rises), alike(falls), wild(rises), wild(falls))
                .max(Comparator.comparingInt(List::size))
                .orElseThrow()
                .stream()
                .sorted(Comparator.comparingDouble(Move::size))
                .toList();
    }

    private static List<Move> wild(List<Move> moves) {
        return moves.stream().filter(move -> move.reaches(WILD_FACTOR)).toList();
    }

    /** Each move stands for a range of sizes. Sweeps their ends for the size that is in the most ranges. */
    private static List<Move> alike(List<Move> moves) {
        double[] starts = moves.stream().mapToDouble(Move::least).sorted().toArray();
        double[] ends = moves.stream().mapToDouble(Move::most).sorted().toArray();
        double best = 0;
        int most = 0;
        int ended = 0;
        for (int index = 0; index < starts.length; index++) {
            while (ends[ended] < starts[index]) {
                ended++;
            }
            int open = index + 1 - ended;
            if (open > most) {
                most = open;
                best = starts[index];
            }
        }
        double size = best;
        return moves.stream().filter(move -> move.couldBe(size)).toList();
    }

    private static boolean isExplained(List<Move> together, Baselines baselines) {
        Optional<Baselines.Waiver> waiver = baselines.waiverOf(Rule.PRICES);
        long explained = together.stream()
                .filter(move -> move.isSale()
                        || waiver.filter(accepted -> catchesUp(move, accepted)).isPresent())
                .count();
        return 2 * explained >= together.size();
    }

    private static boolean catchesUp(Move move, Baselines.Waiver accepted) {
        return move.before().run() < accepted.run()
                && move.couldBe(Math.log(accepted.measured().doubleValue()));
    }

    /** Its measure and its limit are new price over old, so both are under 1 for a fall. */
    private static HoldReason reason(Move typical, int moved, int among, PriceMove limit) {
        BigDecimal factor = typical.factor().max(limit.factor());
        String text = ("%s of %s prices %s by a factor of about %s, such as %s to %s, and no list price shows a sale;"
                        + " the gate holds %s moving by %s or more")
                .formatted(
                        moved,
                        among,
                        typical.isRise() ? "rose" : "fell",
                        Shares.plain(factor),
                        typical.before().amount().toPlainString(),
                        typical.now().price().toPlainString(),
                        Shares.percent(limit.ratio()),
                        Shares.plain(limit.factor()));
        return Rule.PRICES.broken(directed(factor, typical), directed(limit.factor(), typical), text);
    }

    private static BigDecimal directed(BigDecimal factor, Move move) {
        BigDecimal newOverOld = move.isRise() ? factor : BigDecimal.ONE.divide(factor, SHOWN_DIGITS);
        return new BigDecimal(Shares.plain(newOverOld));
    }
}
