package io.pricemill.acceptance.killing;

import java.time.Duration;
import java.util.List;
import java.util.Random;

/**
 * When a {@code run --once} is killed. Counting from a landmark reaches its short stages as often as its long ones,
 * on a machine of any speed.
 *
 * @param withDatabase whether PostgreSQL dies too, or is left as an orphan
 */
record Kill(Landmark landmark, Duration after, boolean withDatabase) {

    enum Landmark {
        /** Programs are unpacked, and the database and the broker are created or recovered. */
        SERVERS_STARTING(3500),
        /** Schemas are migrated, topics made and interrupted work resumed. */
        SERVICES_STARTING(4000),
        FIRST_REQUEST(900),
        /** Other shops are being judged and matched, and then the site is replaced. */
        FIRST_RELEASE(500),
        /** Everything shuts down. */
        SUMMARY(900);

        /** About how long it is until the next. */
        private final int spanMillis;

        Landmark(int spanMillis) {
            this.spanMillis = spanMillis;
        }

        Kill draw(Random dice) {
            return new Kill(this, Duration.ofMillis(dice.nextInt(spanMillis)), dice.nextBoolean());
        }
    }

    static Kill draw(Random dice) {
        List<Landmark> all = List.of(Landmark.values());
        return all.get(dice.nextInt(all.size())).draw(dice);
    }

    @Override
    public String toString() {
        return "%d ms after %s%s".formatted(after.toMillis(), landmark, withDatabase ? ", with PostgreSQL" : "");
    }
}
