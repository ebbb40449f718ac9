package io.pricemill.kit.settings;

/** The settings in force. Their shops follow the configuration file; every other key is as it was at start. */
@FunctionalInterface
public interface LiveSettings {
    Settings current();
}
