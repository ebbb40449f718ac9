package io.pricemill.monitor.console.guard;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.codec.Json;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import org.springframework.http.HttpStatus;

/** Why a request was not carried out: JSON for a program, and plain text for a person. */
public record Refusal(HttpStatus status, String error) {

    private record Body(String error) {}

    public void answer(HttpServletRequest request, HttpServletResponse response) throws IOException {
        boolean json = request.getRequestURI().startsWith("/api/");
        response.setStatus(status.value());
        response.setContentType(json ? "application/json" : "text/plain;charset=UTF-8");
        String body = json ? Json.MAPPER.writeValueAsString(new Body(error)) : error;
        response.getOutputStream().write((body + "\n").getBytes(UTF_8));
    }
}
