package io.pricemill.validator.gate;

import static io.pricemill.validator.gate.Crawl.Style.CAPPED_PAGES;
import static io.pricemill.validator.gate.Crawl.Style.CHANGED_PAGES;
import static io.pricemill.validator.gate.Crawl.Style.LIST;
import static io.pricemill.validator.gate.Crawl.Style.PAGES;
import static io.pricemill.validator.gate.Market.Currencies.A_FEW_OTHERS;
import static io.pricemill.validator.gate.Market.Currencies.ONE;
import static io.pricemill.validator.gate.Market.Currencies.UNSTATED;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.GateSettings;
import io.pricemill.platforms.Listing;
import io.pricemill.validator.gate.Market.Profile;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A year of two runs a day. {@code -Dyear.seed} gives another year, and {@code -Dyear.scale} larger shops. */
class SimulatedYearTest {
    private static final long SEED = Long.getLong("year.seed", 1);
    private static final int SCALE = Integer.getInteger("year.scale", 1);
    private static final int RUNS = 730;
    private static final int RUNS_BETWEEN_DAMAGE = 20;
    private static final int CUT_OFF_ONE_IN = 60;

    /** Enough that twenty are compared, though some are new or fail. */
    private static final int OFFERS_TO_SHOW_A_MOVE = 30;

    private static final List<Profile> SHOPS = List.of(
            shop(LIST, 12, 1, Ending.NINETY_NINE, ONE, 1),
            shop(LIST, 15, 4, Ending.NINETY_FIVE, ONE, 1),
            shop(LIST, 20, 1, Ending.CENTS, ONE, 5),
            shop(LIST, 25, 3, Ending.HUNDRED_WON, ONE, 1.2),
            shop(LIST, 35, 1, Ending.NINE_HUNDRED_WON, UNSTATED, 1),
            shop(LIST, 40, 2, Ending.NINETY_NINE, A_FEW_OTHERS, 1),
            shop(LIST, 50, 1, Ending.WHOLE_YEN, ONE, 0.7),
            shop(LIST, 90, 1, Ending.NINETY_NINE, ONE, 1.1),
            shop(PAGES, 18, 1, Ending.CENTS, UNSTATED, 1),
            shop(PAGES, 25, 2, Ending.NINETY_FIVE, ONE, 2),
            shop(PAGES, 40, 1, Ending.HUNDRED_WON, ONE, 1),
            shop(PAGES, 50, 1, Ending.CENTS, A_FEW_OTHERS, 1),
            shop(CHANGED_PAGES, 30, 3, Ending.NINETY_NINE, ONE, 1),
            shop(CHANGED_PAGES, 50, 1, Ending.NINE_HUNDRED_WON, ONE, 2),
            shop(CHANGED_PAGES, 70, 2, Ending.NINETY_FIVE, A_FEW_OTHERS, 1),
            shop(CHANGED_PAGES, 120, 1, Ending.WHOLE_YEN, ONE, 1),
            shop(CAPPED_PAGES, 200, 1, Ending.NINETY_NINE, ONE, 1.3),
            shop(CAPPED_PAGES, 200, 2, Ending.HUNDRED_WON, ONE, 1),
            shop(CAPPED_PAGES, 300, 1, Ending.CENTS, A_FEW_OTHERS, 1));

    /** The rules that a run broke. An ordinary run has no damage. */
    private record Verdict(int shop, int run, Damage damage, List<String> rules) {
        boolean isRight() {
            return damage == null ? rules.isEmpty() : rules.contains(damage.rule.code());
        }
    }

    @Test
    void noOrdinaryRunIsHeldAndEveryBadOneIs() {
        List<Verdict> verdicts = IntStream.range(0, SHOPS.size())
                .parallel()
                .mapToObj(shop -> new Year(shop).live())
                .flatMap(List::stream)
                .toList();

        System.out.printf("%d shops, seed %d, scale %d%n", SHOPS.size(), SEED, SCALE);
        print("ORDINARY", verdicts.stream().filter(verdict -> verdict.damage() == null));
        for (Damage damage : Damage.values()) {
            print(damage.name(), verdicts.stream().filter(verdict -> verdict.damage() == damage));
        }
        assertThat(verdicts.stream().map(Verdict::damage).distinct()).contains(Damage.values());
        assertThat(verdicts.stream().filter(verdict -> !verdict.isRight())).isEmpty();
    }

    private static void print(String kind, Stream<Verdict> verdicts) {
        List<Verdict> all = verdicts.toList();
        long held = all.stream().filter(verdict -> !verdict.rules().isEmpty()).count();
        System.out.printf("%-15s %6d runs %6d held%n", kind, all.size(), held);
    }

    private static Profile shop(
            Crawl.Style style, int listings, int variants, Ending ending, Market.Currencies currencies, double growth) {
        return new Profile(style, listings * SCALE, variants, ending, currencies, growth);
    }

    /** One shop's runs. */
    private static final class Year {
        private final int shop;
        private final Profile profile;
        private final Random random;
        private final Market market;
        private final Crawl crawl;
        private final GatedShop gate = new GatedShop(GateSettings.DEFAULTS);
        private final List<Verdict> verdicts = new ArrayList<>();
        private int run;

        Year(int shop) {
            this.shop = shop;
            profile = SHOPS.get(shop);
            random = new Random(SEED * SHOPS.size() + shop);
            market = new Market(profile, random);
            crawl = new Crawl(profile.style(), random);
        }

        List<Verdict> live() {
            while (run < RUNS) {
                int sizeBefore = market.listings().size();
                List<Listing> listings = nextHalfDay();
                Damage damage = Damage.values()[(run / RUNS_BETWEEN_DAMAGE + shop) % Damage.values().length];
                if (run % RUNS_BETWEEN_DAMAGE == 0 && canShow(damage, listings)) {
                    plant(damage, listings, sizeBefore);
                } else if (profile.style() == LIST && random.nextInt(CUT_OFF_ONE_IN) == 0) {
                    record(null, judge(listings.subList(0, listings.size() - listings.size() / 20), "answered 503"));
                } else {
                    record(null, judge(listings, null));
                }
            }
            return verdicts;
        }

        private List<Listing> nextHalfDay() {
            market.advanceTo(++run);
            return market.listings();
        }

        /** Leaves out what the gate does not claim to see. The manual lists these limits. */
        private boolean canShow(Damage damage, List<Listing> listings) {
            int runsAPass = profile.style() == CAPPED_PAGES ? Crawl.RUNS_A_PASS : 1;
            boolean enoughOffers = crawl.offersToReadAgain(listings) >= OFFERS_TO_SHOW_A_MOVE;
            return switch (damage) {
                case OTHER_CURRENCY -> profile.currencies() != UNSTATED;
                case CENTS_AS_UNITS, UNITS_AS_CENTS -> enoughOffers;
                case DEARER_REGION, CHEAPER_REGION -> enoughOffers && run - market.lastShopWideChange() > runsAPass;
                default -> true;
            };
        }

        private void plant(Damage damage, List<Listing> listings, int sizeBefore) {
            if (damage == Damage.ERODED) {
                // The first step is neither ordinary nor bad. On top of a clearance it is held, and nothing erodes.
                List<Listing> whole = withoutGrowth(listings, sizeBefore);
                List<Listing> firstStep = whole.subList(0, whole.size() - whole.size() / 6);
                Damage planted = judge(firstStep, null).isEmpty() ? damage : Damage.A_THIRD_LOST;
                List<Listing> secondStep = damage.done(withoutGrowth(nextHalfDay(), sizeBefore), profile.ending());
                record(planted, judge(secondStep, null));
            } else {
                record(damage, judge(damage.done(listings, profile.ending()), null));
            }
        }

        /** Erosion is a loss of what was released, which new listings would make up for. */
        private static List<Listing> withoutGrowth(List<Listing> listings, int sizeBefore) {
            return listings.subList(0, Math.min(listings.size(), sizeBefore));
        }

        private List<String> judge(List<Listing> listings, String cutOff) {
            List<String> rules = gate.shows(crawl.pages(run, listings), cutOff);
            if (rules.isEmpty()) {
                crawl.confirm();
            }
            return rules;
        }

        private void record(Damage damage, List<String> rules) {
            verdicts.add(new Verdict(shop, run, damage, rules));
        }
    }
}
