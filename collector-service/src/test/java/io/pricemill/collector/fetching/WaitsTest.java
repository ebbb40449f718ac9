package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.simulator.http.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WaitsTest extends FetchingFixture implements WaitListener {
    private final List<String> heard = new ArrayList<>();
    private final List<Duration> times = new ArrayList<>();

    @Override
    public void waited(Reason reason, Duration time) {
        heard.add(reason.code());
        times.add(time);
    }

    @Override
    public void retrying() {
        heard.add("again");
    }

    @Test
    void theWaitForATurnIsPaceUnlessTheRequestIsARetry() throws InterruptedException {
        retryWaits = List.of(Duration.ofMillis(20));
        script("/list", Response.status(429));
        Fetcher run = newRun();
        run.tellWaitsTo(this);

        assertThat(body(fetch(run, "/list"))).isEqualTo("fine");

        assertThat(asked()).containsExactly("/robots.txt", "/list", "/list");
        assertThat(heard).containsExactly("pace", "pace", "retry", "again", "retry");
        assertThat(times.get(2)).isEqualTo(retryWaits.get(0));
    }
}
