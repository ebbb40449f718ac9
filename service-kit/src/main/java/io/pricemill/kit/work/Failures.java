package io.pricemill.kit.work;

import io.pricemill.model.OperatorException;
import io.pricemill.model.PlainText;
import java.util.Objects;
import java.util.stream.Stream;
import org.springframework.core.NestedExceptionUtils;

/** Turns exceptions into words for an operator. */
public final class Failures {
    private static final int LONGEST = 400;
    private static final int DEEPEST = 30;

    private Failures() {}

    /** A failure, then its causes. */
    public static Stream<Throwable> chain(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause).limit(DEEPEST);
    }

    /** The message that was written for the operator, if there is one, or else the root cause in one line. */
    public static String describe(Throwable failure) {
        return chain(failure)
                .filter(OperatorException.class::isInstance)
                .findFirst()
                .map(Throwable::getMessage)
                .orElseGet(() -> rootCause(failure));
    }

    private static String rootCause(Throwable failure) {
        Throwable root = NestedExceptionUtils.getMostSpecificCause(failure);
        String kind = root.getClass().getSimpleName();
        return PlainText.oneLine(root.getMessage() == null ? kind : kind + ": " + root.getMessage(), LONGEST);
    }
}
