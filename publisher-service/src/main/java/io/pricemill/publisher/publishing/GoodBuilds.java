package io.pricemill.publisher.publishing;

import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The last build that passed its live check, and one before it. No number of failures displaces these. */
record GoodBuilds(@Nullable String last, @Nullable String earlier) {
    static final GoodBuilds NONE = new GoodBuilds(null, null);

    GoodBuilds afterPublishing(String build) {
        return new GoodBuilds(build, last);
    }

    /** A build of the same prices takes the last one's place, so that a rollback still reaches the prices before. */
    GoodBuilds afterRefreshing(String build) {
        return earlier == null ? afterPublishing(build) : new GoodBuilds(build, earlier);
    }

    /** A build that was rolled back is forgotten, so that a second rollback cannot bring it back. */
    GoodBuilds afterRestoring(String build) {
        return build.equals(last) ? this : new GoodBuilds(build, null);
    }

    /** The newest good build before the one that was deployed last, whether that one passed or failed. */
    Optional<String> before(@Nullable String deployed) {
        return Optional.ofNullable(Objects.equals(deployed, last) ? earlier : last);
    }

    Set<String> names() {
        return Stream.of(last, earlier).filter(Objects::nonNull).collect(Collectors.toSet());
    }
}
