package io.pricemill.kit.runtime;

import io.pricemill.model.OperatorException;

/** The program was started wrongly, and has done nothing. */
public final class UsageException extends OperatorException {
    private static final long serialVersionUID = 1L;

    public UsageException(String message) {
        super(message);
    }
}
