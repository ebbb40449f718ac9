package io.pricemill.monitor.prices;

/**
 * A watch in force.
 *
 * @param sentence what it watches, for a person
 * @param configured whether it is from the configuration, and so can be changed only there
 */
public record ListedWatch(String name, String sentence, boolean configured) {}
