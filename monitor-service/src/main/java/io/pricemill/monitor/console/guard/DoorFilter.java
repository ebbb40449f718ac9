package io.pricemill.monitor.console.guard;

import jakarta.servlet.FilterChain;
import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.Optional;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.web.filter.OncePerRequestFilter;

/** Turns away what the doorkeeper refuses, and clients that keep guessing. */
final class DoorFilter extends OncePerRequestFilter {
    private final Doorkeeper doorkeeper;
    private final Guesses guesses;

    DoorFilter(Doorkeeper doorkeeper, Guesses guesses) {
        this.doorkeeper = doorkeeper;
        this.guesses = guesses;
    }

    @Override
    protected void doFilterInternal(HttpServletRequest request, HttpServletResponse response, FilterChain chain)
            throws ServletException, IOException {
        Optional<Refusal> refusal = doorkeeper.refusalOf(new Doorkeeper.Knock(
                request.getServerName(),
                request.getContentLengthLong(),
                request.getHeader(HttpHeaders.TRANSFER_ENCODING) != null));
        if (refusal.isPresent()) {
            refusal.get().answer(request, response);
        } else if (guesses.areUsedUp(request.getRemoteAddr())) {
            response.setHeader(HttpHeaders.RETRY_AFTER, Long.toString(Guesses.WINDOW.toSeconds()));
            new Refusal(HttpStatus.TOO_MANY_REQUESTS, "Too many wrong passwords. Try again in a minute.")
                    .answer(request, response);
        } else {
            chain.doFilter(request, response);
        }
    }
}
