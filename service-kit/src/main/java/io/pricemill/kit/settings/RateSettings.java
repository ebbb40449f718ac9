package io.pricemill.kit.settings;

import io.pricemill.model.money.FixedRate;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where exchange rates come from.
 *
 * @param ecb the address of the ECB's daily file; null if its rates are neither fetched nor used
 */
public record RateSettings(@Nullable URI ecb, List<FixedRate> fixed) {
    static final URI ECB = URI.create("https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml");

    public static final RateSettings DEFAULTS = new RateSettings(ECB, List.of());
}
