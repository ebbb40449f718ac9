package io.pricemill.model;

import java.util.List;

/** A service instance's sign of life. It travels on Kafka alone, and is not an event. */
public record Heartbeat(Service service, String instance, List<Progress> crawls, List<Trouble> troubles) {

    /** How far a crawl has come. */
    public record Progress(String shop, long run, int requests, int pages) {}

    /** Work that keeps failing, or records that are parked. */
    public record Trouble(String task, String problem) {}
}
