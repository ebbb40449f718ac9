package io.pricemill.simulator.workload;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.util.Optional;

/** One platform's addresses. No answer has an ETag, a date of change or a {@code lastmod}. */
interface Front {
    Pages pages();

    String robotsTxt();

    Optional<Response> answer(Request request);
}
