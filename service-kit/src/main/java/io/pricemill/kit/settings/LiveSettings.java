package io.pricemill.kit.settings;

import java.util.Optional;

/** The settings in force. Their shops follow the configuration file; every other key is as it was at start. */
@FunctionalInterface
public interface LiveSettings {
    Settings current();

    /** Looks at the file first, for work that another process asked for: it may have seen a change sooner. */
    default Settings reread() {
        return current();
    }

    /** Looks at the file again before it says that there is no such shop. */
    default Optional<ShopSettings> shop(String id) {
        return current().shop(id).or(() -> reread().shop(id));
    }
}
