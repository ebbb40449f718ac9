package io.pricemill.model;

/** A failure whose message tells the operator all they need: what is wrong, and the cure. */
public class OperatorException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public OperatorException(String message) {
        super(message);
    }

    public OperatorException(String message, Throwable cause) {
        super(message, cause);
    }
}
