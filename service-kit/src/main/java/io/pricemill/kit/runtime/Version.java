package io.pricemill.kit.runtime;

import static java.util.Objects.requireNonNullElse;

/** The release that is running. */
public final class Version {
    private Version() {}

    public static String current() {
        return requireNonNullElse(Version.class.getPackage().getImplementationVersion(), "dev");
    }
}
