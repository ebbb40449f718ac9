package io.pricemill.validator.gate;

import io.pricemill.model.offers.Availability;
import io.pricemill.model.offers.Offer;
import io.pricemill.platforms.Listing;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** One honest shop's range and prices, which change by half a day at a time. */
final class Market {
    private static final int RUNS_A_YEAR = 730;
    private static final int RUNS_A_SEASON = 182;
    private static final int RUNS_OF_A_SALE = 28;

    private final Profile profile;
    private final Random random;
    private final List<Product> range = new ArrayList<>();
    private final int seasonOffset;
    private int lastNumber;
    private int percentOff;
    private int lastShopWideChange = -RUNS_A_YEAR;

    /** How a shop says what its prices are in. */
    enum Currencies {
        ONE,
        A_FEW_OTHERS,
        UNSTATED
    }

    /** A kind of shop, with its listings at the start and the factor by which they grow in the year. */
    record Profile(
            Crawl.Style style, int listings, int mostVariants, Ending ending, Currencies currencies, double growth) {}

    private final class Product {
        private final int number = ++lastNumber;
        private final int variants = random.nextInt(1, profile.mostVariants() + 1);
        private final boolean foreign = profile.currencies() == Currencies.A_FEW_OTHERS && random.nextInt(25) == 0;
        private double regular = 6 * Math.pow(50, random.nextDouble()) * profile.ending().perDollar;
        private int ownPercentOff;
        private boolean inStock = true;
        private Listing shown;

        private Listing listing() {
            if (shown == null) {
                shown = Listing.of(
                        "/p/" + number,
                        IntStream.range(0, variants).mapToObj(this::offer).toList());
            }
            return shown;
        }

        private Offer offer(int variant) {
            double full = regular * (1 + variant * 0.6);
            BigDecimal price = profile.ending().round(full * (100 - Math.max(percentOff, ownPercentOff)) / 100);
            BigDecimal listPrice = profile.ending().round(full);
            String stated = foreign ? "CAD" : profile.ending().currency;
            String currency = profile.currencies() == Currencies.UNSTATED ? null : stated;
            Availability stock = inStock ? Availability.IN_STOCK : Availability.OUT_OF_STOCK;
            String id = number + "-" + variant;
            return new Offer(id, id, null, null, null, price, listPrice, currency, stock, null, null);
        }
    }

    Market(Profile profile, Random random) {
        this.profile = profile;
        this.random = random;
        this.seasonOffset = random.nextInt(RUNS_A_SEASON - RUNS_OF_A_SALE - 2);
        IntStream.range(0, profile.listings()).forEach(each -> range.add(new Product()));
    }

    List<Listing> listings() {
        return range.stream().map(Product::listing).toList();
    }

    int lastShopWideChange() {
        return lastShopWideChange;
    }

    void advanceTo(int run) {
        int ofSeason = Math.floorMod(run + seasonOffset, RUNS_A_SEASON) - (RUNS_A_SEASON - RUNS_OF_A_SALE - 1);
        if (ofSeason == 0) {
            discountAll(run, random.nextInt(20, 51));
        } else if (ofSeason == RUNS_OF_A_SALE / 2) {
            discountAll(run, percentOff + 20);
        } else if (ofSeason == RUNS_OF_A_SALE) {
            discountAll(run, 0);
            range.subList(0, range.size() / 10).clear();
        }
        if (random.nextInt(RUNS_A_YEAR / 2) == 0) {
            range.forEach(product -> product.regular *= 1.05);
            discountAll(run, percentOff);
        }
        range.forEach(this::churn);
        range.removeIf(product -> random.nextInt(500) == 0);
        double wanted = profile.listings() * Math.pow(profile.growth(), (double) run / RUNS_A_YEAR);
        if (random.nextInt(4) == 0) {
            while (range.size() < wanted) {
                range.add(new Product());
            }
        }
    }

    private void discountAll(int run, int percent) {
        percentOff = percent;
        lastShopWideChange = run;
        range.forEach(product -> product.shown = null);
    }

    private void churn(Product product) {
        int luck = random.nextInt(1000);
        if (luck < 10) {
            product.regular *= random.nextDouble(0.88, 1.14);
        } else if (luck < 30) {
            product.inStock = !product.inStock;
        } else if (luck < 35) {
            product.ownPercentOff = random.nextInt(10, 60);
        } else if (luck < 100 && product.ownPercentOff > 0) {
            product.ownPercentOff = 0;
        } else {
            return;
        }
        product.shown = null;
    }
}
