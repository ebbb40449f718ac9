package io.pricemill.monitor.jobs;

import io.pricemill.model.Service;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A record that a service could not handle, without its content.
 *
 * @param stream such as {@code shop/alder} or {@code site}; its later events wait behind this one
 * @param what as in "run-released from the validator"
 * @param attempts null if an older release parked it
 */
public record ParkedRecord(
        Service service,
        long id,
        String stream,
        @Nullable String shop,
        String what,
        String reason,
        Instant since,
        Instant triedAt,
        @Nullable Integer attempts) {}
