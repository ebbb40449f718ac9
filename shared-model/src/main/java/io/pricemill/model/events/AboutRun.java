package io.pricemill.model.events;

/** An event about one run. Each shop has a stream of its own, so one shop's trouble holds up no other. */
public interface AboutRun {
    String shop();

    /** The run's number: unique over all shops, and higher for a later run. */
    long run();

    static String streamOf(String shop) {
        return "shop/" + shop;
    }
}
