package io.pricemill.validator.gate;

import static io.pricemill.validator.gate.GatedShop.having;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.model.events.HoldReason;
import io.pricemill.validator.release.ReadPage;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;

@PropertyDefaults(tries = 150)
class GatePropertiesTest {
    private static final String SEED = "20260725";

    @Property(seed = SEED)
    void countsAreHeldJustAsTheTwoRatiosSay(
            @ForAll @Size(max = 20) List<@IntRange(min = 70, max = 115) Integer> percents) {
        Shelf all = Shelf.of(120);
        GatedShop shop = having(all.first(60));
        List<Integer> week = new ArrayList<>(List.of(60));
        int last = 60;
        for (int percent : percents) {
            int count = Math.min(120, last * percent / 100);
            boolean sound = count > 0 && count * 10 >= last * 8 && count * 10 >= Collections.max(week) * 7;

            assertThat(shop.shows(all.first(count)).isEmpty()).isEqualTo(sound);

            last = sound ? count : last;
            week.add(sound ? count : 0);
            week.subList(0, Math.max(0, week.size() - 14)).clear();
        }
    }

    @Property(seed = SEED)
    void aLossThatTheRatioAllowsIsReleased(
            @ForAll @IntRange(max = 80) int ratio, @ForAll @IntRange(min = 1, max = 100) int count) {
        GatedShop shop = having(Shelf.of(100), new GateSettings(BigDecimal.valueOf(ratio, 2)));

        assertThat(shop.shows(Shelf.of(count)).isEmpty()).isEqualTo(count >= ratio);
    }

    @Property(seed = SEED)
    void noRoundingHidesARiseOrTheFallBack(
            @ForAll long seed, @ForAll Ending ending, @ForAll @DoubleRange(min = 1.3, max = 10_000) double factor) {
        Shelf usual = shelf(seed, ending);
        var drift = new Random(seed);
        Shelf dear = usual.repriced(price -> ending.round(price.doubleValue() * factor * drift.nextDouble(0.99, 1.01)));

        assertThat(having(usual).shows(dear)).containsExactly("prices");
        assertThat(having(dear).shows(usual)).containsExactly("prices");
    }

    @Property(seed = SEED)
    void noRoundingMakesMuchOfASmallMove(
            @ForAll long seed, @ForAll Ending ending, @ForAll @DoubleRange(min = 0.85, max = 1.15) double factor) {
        Shelf usual = shelf(seed, ending);

        assertThat(having(usual).shows(usual.repriced(price -> ending.round(price.doubleValue() * factor))))
                .isEmpty();
    }

    @Property(seed = SEED)
    void salesOfAnyDepthMayFollowEachOther(
            @ForAll long seed,
            @ForAll Ending ending,
            @ForAll @Size(max = 4) List<@IntRange(max = 85) Integer> percentsOff) {
        Shelf usual = shelf(seed, ending);
        GatedShop shop = having(usual);

        for (int percent : percentsOff) {
            assertThat(shop.shows(usual.onSale(percent).repriced(price -> ending.round(price.doubleValue()))))
                    .isEmpty();
        }
        assertThat(shop.shows(usual)).isEmpty();
    }

    @Property(seed = SEED)
    void aHeldRunLeavesNoTraceAndAnAcceptedOneIsTheNewNormal(@ForAll long seed, @ForAll Ending ending) {
        Shelf usual = shelf(seed, ending);
        Shelf damaged = damaged(usual, new Random(seed));
        GatedShop shop = having(usual);

        assertThat(shop.shows(damaged)).isNotEmpty();
        assertThat(shop.shows(usual)).isEmpty();
        assertThat(shop.shows(damaged)).isNotEmpty();
        shop.accept();
        assertThat(shop.shows(damaged)).isEmpty();
    }

    @Property(seed = SEED)
    void everyMeasureIsPastItsLimitWhateverTheOrderOfPages(@ForAll long seed, @ForAll Ending ending) {
        Shelf usual = shelf(seed, ending);
        var random = new Random(seed);
        List<ReadPage> pages = new ArrayList<>(damaged(usual, random).pages());
        List<HoldReason> reasons = having(usual).judge(pages, null);
        Collections.shuffle(pages, random);

        assertThat(having(usual).judge(pages, null)).isEqualTo(reasons);
        Predicate<HoldReason> isPast = reason -> {
            int side = reason.measured().compareTo(reason.limit());
            return switch (reason.rule()) {
                case "currency" -> side > 0;
                case "prices" -> side * reason.limit().compareTo(BigDecimal.ONE) >= 0;
                default -> side < 0;
            };
        };
        assertThat(reasons).isNotEmpty().allMatch(isPast);
    }

    /** From 20 to 60 offers, the cheapest worth 5 dollars and the dearest 10 to 500. */
    private static Shelf shelf(long seed, Ending ending) {
        var random = new Random(seed);
        double spread = random.nextDouble(2, 100);
        return Shelf.priced(
                ending.currency,
                random.doubles(random.nextInt(20, 61))
                        .mapToObj(rank -> ending.round(5 * Math.pow(spread, rank) * ending.perDollar)));
    }

    private static Shelf damaged(Shelf shelf, Random random) {
        int size = shelf.offers().size();
        return switch (random.nextInt(5)) {
            case 0 -> shelf.first(random.nextInt(1, size * 3 / 4));
            case 1 -> shelf.withFirst(random.nextInt(size / 2 + 1, size + 1), Shelf::renumbered);
            case 2 -> shelf.withFirst(random.nextInt(size / 5, size + 1), some -> some.in("GBP"));
            case 3 -> shelf.times("100");
            default -> shelf.times("0.1");
        };
    }
}
