package io.pricemill.kit.runtime;

import io.pricemill.kit.settings.SettingsException;

/** What the process's exit status means. */
public final class ExitStatus {
    public static final int DONE = 0;
    public static final int FAILED = 1;
    public static final int BAD_USAGE = 2;
    /** The site is live, but some shop's latest run was held, partial or failed. */
    public static final int SOME_SHOP_NEEDS_ATTENTION = 3;

    private ExitStatus() {}

    public static int of(Throwable failure) {
        return failure instanceof SettingsException || failure instanceof UsageException ? BAD_USAGE : FAILED;
    }
}
