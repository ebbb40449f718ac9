package io.pricemill.publisher.site.history;

import com.fasterxml.jackson.annotation.JsonFormat;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.trends.Drop;
import io.pricemill.model.trends.OfferHistory;
import java.math.BigDecimal;
import java.nio.ByteBuffer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.ObjectReader;

/**
 * What may make a product news, however long ago it happened.
 *
 * @param offers those to which anything happened
 * @param lows each offer's lowest price ever; empty unless one of them is at its record low
 */
@JsonFormat(shape = JsonFormat.Shape.ARRAY)
public record Trends(List<Trend> offers, List<Low> lows) {

    private static final Trends NONE = new Trends(List.of(), List.of());
    private static final ObjectReader READER = Note.MAPPER.readerFor(Trends.class);

    /**
     * What happened to one offer.
     *
     * @param recordLow whether the drop is a real one, to below all its own earlier prices
     * @param arrivedAt the first sighting of the product anywhere, unless that was only the first look at its shop
     */
    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Trend(
            OfferName offer,
            @Nullable Drop drop,
            boolean recordLow,
            @Nullable Instant restockedAt,
            @Nullable Instant arrivedAt) {

        private Stream<Instant> times() {
            return Stream.of(drop == null ? null : drop.at(), restockedAt, arrivedAt)
                    .filter(Objects::nonNull);
        }
    }

    @JsonFormat(shape = JsonFormat.Shape.ARRAY)
    public record Low(
            String shop, BigDecimal price, @Nullable String currency) {}

    static Trends of(Map<OfferName, OfferHistory> histories, Map<String, Instant> firstSightings) {
        List<Trend> trends = new ArrayList<>();
        histories.forEach((name, history) -> {
            Drop drop = history.drop().orElse(null);
            Instant restockedAt = history.restockedAt().orElse(null);
            boolean arrived = isArrival(history.firstSeen(), firstSightings.get(name.shop()), histories.values());
            if (drop != null || restockedAt != null || arrived) {
                boolean recordLow = drop != null && drop.kind() == Drop.Kind.REAL && history.isRecordLow();
                trends.add(new Trend(name, drop, recordLow, restockedAt, arrived ? history.firstSeen() : null));
            }
        });
        return new Trends(trends, trends.stream().anyMatch(Trend::recordLow) ? lows(histories.values()) : List.of());
    }

    private static boolean isArrival(Instant at, @Nullable Instant shopKnownSince, Collection<OfferHistory> all) {
        return shopKnownSince != null
                && at.isAfter(shopKnownSince)
                && all.stream().noneMatch(other -> other.firstSeen().isBefore(at));
    }

    private static List<Low> lows(Collection<OfferHistory> histories) {
        return histories.stream()
                .flatMap(history -> history.lowest().stream())
                .map(point -> new Low(point.shop(), point.price(), point.currency()))
                .toList();
    }

    /** It starts with the second of the newest happening, so that old news need not be unpacked. */
    byte[] packed() {
        if (offers.isEmpty()) {
            return new byte[0];
        }
        Instant newest = Collections.max(offers.stream().flatMap(Trend::times).toList());
        byte[] content = Note.MAPPER.writeValueAsBytes(this);
        return ByteBuffer.allocate(Long.BYTES + content.length)
                .putLong(newest.getEpochSecond())
                .put(content)
                .array();
    }

    /** None, if all happened before {@code since}. */
    static Trends unpack(byte[] packed, Instant since) {
        if (packed.length == 0 || ByteBuffer.wrap(packed).getLong() < since.getEpochSecond()) {
            return NONE;
        }
        return READER.readValue(packed, Long.BYTES, packed.length - Long.BYTES);
    }
}
