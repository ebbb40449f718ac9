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

    /** As the file has it now, so that a crawl that was asked for after an edit never goes by the text before. */
    default Optional<ShopSettings> shop(String id) {
        return reread().shop(id);
    }
}
