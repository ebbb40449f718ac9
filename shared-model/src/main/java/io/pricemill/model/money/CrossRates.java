package io.pricemill.model.money;

import static java.math.MathContext.DECIMAL128;

import java.math.BigDecimal;
import java.math.MathContext;
import java.time.LocalDate;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out every rate into one currency. Fixed rates are followed as far as they lead, and the ECB's fill the gaps. */
final class CrossRates {
    private static final MathContext SHOWN_DIGITS = new MathContext(12);

    /** Where fixed rates tie listed currencies together, the first of these is the one that gets the ECB's rate. */
    private static final List<String> MAJOR = List.of(EuroRates.EURO, "USD");

    private final String target;
    private final List<FixedRate> fixed;
    private final Map<String, Rate> found = new LinkedHashMap<>();

    private CrossRates(String target, List<FixedRate> fixed) {
        this.target = target;
        this.fixed = fixed;
    }

    /** By the currency that they convert from, which is never the target. */
    static Map<String, Rate> into(String target, List<FixedRate> fixed, @Nullable EuroRates ecb) {
        var cross = new CrossRates(target, fixed);
        cross.addWithFixedRates(target, new Rate(BigDecimal.ONE, null, Rate.Source.CONFIGURATION));
        if (ecb != null) {
            cross.addListedCurrencies(ecb);
        }
        Map<String, Rate> rates = new HashMap<>(cross.found);
        rates.remove(target);
        rates.replaceAll((currency, rate) -> rounded(rate));
        return rates;
    }

    /** Breadth first, so that a rate that is given directly beats a chain of others. */
    private void addWithFixedRates(String currency, Rate rate) {
        Queue<Map.Entry<String, Rate>> waiting = new ArrayDeque<>(List.of(Map.entry(currency, rate)));
        while (!waiting.isEmpty()) {
            Map.Entry<String, Rate> next = waiting.remove();
            String known = next.getKey();
            if (found.putIfAbsent(known, next.getValue()) != null) {
                continue;
            }
            for (FixedRate link : fixed) {
                if (link.to().equals(known)) {
                    var step = new Rate(link.worth(), link.date(), Rate.Source.CONFIGURATION);
                    waiting.add(Map.entry(link.from(), chain(step, known, next.getValue())));
                } else if (link.from().equals(known)) {
                    var step = new Rate(
                            BigDecimal.ONE.divide(link.worth(), DECIMAL128), link.date(), Rate.Source.CONFIGURATION);
                    waiting.add(Map.entry(link.to(), chain(step, known, next.getValue())));
                }
            }
        }
    }

    /** The ECB's rates lead to the target itself if it is listed, or else to the nearest currency that is. */
    private void addListedCurrencies(EuroRates ecb) {
        found.entrySet().stream()
                .filter(known -> ecb.of(known.getKey()).isPresent())
                .findFirst()
                .ifPresent(bridge -> addListedCurrencies(ecb, bridge.getKey(), bridge.getValue()));
    }

    private void addListedCurrencies(EuroRates ecb, String bridge, Rate bridgeRate) {
        BigDecimal bridgePerEuro = ecb.of(bridge).orElseThrow();
        for (String currency : Stream.concat(
                        MAJOR.stream(), ecb.perEuro().keySet().stream().sorted())
                .toList()) {
            ecb.of(currency)
                    .map(perEuro -> new Rate(bridgePerEuro.divide(perEuro, DECIMAL128), ecb.day(), Rate.Source.ECB))
                    .ifPresent(step -> addWithFixedRates(currency, chain(step, bridge, bridgeRate)));
        }
    }

    /** A chain has a fixed rate in it, so it is the configuration's. It is as old as its oldest part. */
    private Rate chain(Rate step, String via, Rate onward) {
        if (via.equals(target)) {
            return step;
        }
        BigDecimal worth = step.worth().multiply(onward.worth(), DECIMAL128);
        return new Rate(worth, older(step.date(), onward.date()), Rate.Source.CONFIGURATION);
    }

    private static @Nullable LocalDate older(@Nullable LocalDate one, @Nullable LocalDate other) {
        if (one == null || other == null) {
            return null;
        }
        return one.isBefore(other) ? one : other;
    }

    private static Rate rounded(Rate rate) {
        BigDecimal worth = rate.worth().round(SHOWN_DIGITS).stripTrailingZeros();
        return new Rate(worth.setScale(Math.max(0, worth.scale())), rate.date(), rate.source());
    }
}
