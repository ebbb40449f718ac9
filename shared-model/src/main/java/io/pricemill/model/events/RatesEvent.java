package io.pricemill.model.events;

import io.pricemill.model.money.EuroRates;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The way of the ECB's daily file: the monitor asks for it, a collector fetches it, and the matcher judges it. */
public sealed interface RatesEvent extends Event {
    String STREAM = "rates";

    @Override
    default String stream() {
        return STREAM;
    }

    /** The number of the monitor's request. */
    long request();

    @Stored("rates-requested")
    record RatesRequested(long request, Instant at) implements RatesEvent {}

    @Stored("rates-queued")
    record RatesQueued(long request) implements RatesEvent {}

    @Stored("rates-fetched")
    @SuppressWarnings("ArrayRecordComponent") // Files are never compared.
    record RatesFetched(long request, Instant at, byte[] file) implements RatesEvent {}

    @Stored("rates-not-fetched")
    record RatesNotFetched(long request, String problem) implements RatesEvent {}

    /** These replace the stored rates. No offer and no history changes with them. */
    @Stored("rates-changed")
    record RatesChanged(long request, EuroRates rates) implements RatesEvent {}

    /**
     * The stored rates stay.
     *
     * @param problem null if the file only repeated them
     */
    @Stored("rates-kept")
    record RatesKept(long request, @Nullable String problem) implements RatesEvent {}
}
