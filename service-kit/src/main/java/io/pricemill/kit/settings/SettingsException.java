package io.pricemill.kit.settings;

import io.pricemill.model.OperatorException;

/** The configuration cannot be used. It never has a cause, because a parser's own message may quote a secret. */
public final class SettingsException extends OperatorException {
    private static final long serialVersionUID = 1L;

    public SettingsException(String message) {
        super(message);
    }
}
