package io.pricemill.monitor.console;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.sql.Outages;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.monitor.console.guard.Refusal;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.apache.tomcat.util.http.InvalidParameterException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.TypeMismatchException;
import org.springframework.http.HttpStatus;
import org.springframework.http.converter.HttpMessageNotReadableException;
import org.springframework.web.ErrorResponse;
import org.springframework.web.HttpMediaTypeNotSupportedException;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import tools.jackson.databind.exc.UnrecognizedPropertyException;

/** Gives every failure of a route a status, and words for the operator. */
@RestControllerAdvice
class RouteFailures {
    private static final Logger LOG = LoggerFactory.getLogger(RouteFailures.class);

    @ExceptionHandler
    void answer(Exception failure, HttpServletRequest request, HttpServletResponse response) throws IOException {
        if (!response.isCommitted()) {
            refusalFor(failure).answer(request, response);
        }
    }

    private static Refusal refusalFor(Exception failure) {
        if (failure instanceof OperatorException) {
            return new Refusal(statusOf(failure), Failures.describe(failure));
        }
        if (failure.getCause() instanceof UnrecognizedPropertyException unknown) {
            return new Refusal(
                    HttpStatus.BAD_REQUEST, "This route takes no field \"" + unknown.getPropertyName() + "\".");
        }
        if (failure instanceof HttpMessageNotReadableException) {
            return new Refusal(HttpStatus.BAD_REQUEST, "The body must be one JSON object, of texts and numbers.");
        }
        if (failure instanceof HttpMediaTypeNotSupportedException) {
            return new Refusal(HttpStatus.UNSUPPORTED_MEDIA_TYPE, "The body needs Content-Type: application/json.");
        }
        if (failure instanceof TypeMismatchException mismatch) {
            return new Refusal(HttpStatus.BAD_REQUEST, mismatch.getPropertyName() + " must be a whole number.");
        }
        if (failure instanceof InvalidParameterException) {
            return new Refusal(HttpStatus.BAD_REQUEST, "A query must be UTF-8, with percent signs as in %20.");
        }
        if (failure instanceof ErrorResponse error) {
            HttpStatus status = HttpStatus.valueOf(error.getStatusCode().value());
            return new Refusal(status, requireNonNullElse(error.getBody().getDetail(), status.getReasonPhrase()));
        }
        if (Outages.caused(failure)) {
            return new Refusal(
                    HttpStatus.SERVICE_UNAVAILABLE, "The database does not answer. Check PostgreSQL and its disk.");
        }
        LOG.error("The console failed", failure);
        return new Refusal(HttpStatus.INTERNAL_SERVER_ERROR, "The console failed. The monitor's log has the details.");
    }

    private static HttpStatus statusOf(Exception refusal) {
        if (refusal instanceof NotFound) {
            return HttpStatus.NOT_FOUND;
        }
        return refusal instanceof UsageException ? HttpStatus.BAD_REQUEST : HttpStatus.CONFLICT;
    }
}
