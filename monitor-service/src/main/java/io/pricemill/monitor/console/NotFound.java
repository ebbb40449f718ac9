package io.pricemill.monitor.console;

import io.pricemill.model.OperatorException;

/** A route names something that does not exist. */
final class NotFound extends OperatorException {
    private static final long serialVersionUID = 1L;

    NotFound(String message) {
        super(message);
    }

    static NotFound shop(String id) {
        return new NotFound("There is no shop \"" + id + "\" in the configuration.");
    }
}
