package io.pricemill.collector.fetching;

import io.pricemill.collector.fetching.Outcome.NoAnswer;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BooleanSupplier;
import org.apache.hc.client5.http.config.ConnectionConfig;
import org.apache.hc.client5.http.config.RequestConfig;
import org.apache.hc.client5.http.impl.ChainElement;
import org.apache.hc.client5.http.impl.DefaultSchemePortResolver;
import org.apache.hc.client5.http.impl.classic.CloseableHttpClient;
import org.apache.hc.client5.http.impl.classic.HttpClients;
import org.apache.hc.client5.http.impl.io.ManagedHttpClientConnectionFactory;
import org.apache.hc.client5.http.impl.io.PoolingHttpClientConnectionManagerBuilder;
import org.apache.hc.client5.http.impl.routing.DefaultRoutePlanner;
import org.apache.hc.client5.http.io.HttpClientConnectionManager;
import org.apache.hc.core5.concurrent.DefaultThreadFactory;
import org.apache.hc.core5.http.config.Http1Config;
import org.apache.hc.core5.io.CloseMode;
import org.apache.hc.core5.util.Timeout;

/**
 * One run's connections. Sockets and DNS ignore interrupts, so a worker does the I/O while the caller waits, watches
 * the clock and stays interruptible.
 */
final class Transport implements AutoCloseable {
    // An answer gets one timeout each to connect, to begin and to stall, and a second for every 8 KiB that arrive.
    private static final int GRACE_TIMEOUTS = 3;
    private static final int MIN_BYTES_A_SECOND = 8 * 1024;
    private static final int MOST_TIMEOUTS = 20;
    private static final long LOOK_NANOS = Duration.ofMillis(250).toNanos();
    private static final Http1Config HEADER_LIMITS = Http1Config.custom()
            .setMaxLineLength(64 * 1024)
            .setMaxHeaderCount(256)
            .build();

    private final ExecutorService workers = Executors.newCachedThreadPool(new DefaultThreadFactory("download", true));
    private final CloseableHttpClient client;
    private final Duration grace;
    private final Duration longest;
    private final int maxMebibytes;

    Transport(AddressRule addressRule, String userAgent, Duration timeout, int maxMebibytes) {
        this.maxMebibytes = maxMebibytes;
        grace = timeout.multipliedBy(GRACE_TIMEOUTS);
        longest = timeout.multipliedBy(MOST_TIMEOUTS);
        client = HttpClients.custom()
                .setConnectionManager(connections(addressRule, Timeout.of(timeout)))
                // No proxy: it would resolve names itself, out of the address rule's sight.
                .setRoutePlanner(new DefaultRoutePlanner(DefaultSchemePortResolver.INSTANCE))
                // Some firewalls refuse a request that offers an upgrade to TLS.
                .setDefaultRequestConfig(RequestConfig.custom()
                        .setProtocolUpgradeEnabled(false)
                        .setAuthenticationEnabled(false)
                        .build())
                .addExecInterceptorAfter(ChainElement.CONNECT.name(), "turn", Download::sendIfPermitted)
                .setUserAgent(userAgent)
                .disableAutomaticRetries()
                .disableRedirectHandling()
                .disableCookieManagement()
                .build();
    }

    private static HttpClientConnectionManager connections(AddressRule addressRule, Timeout timeout) {
        return PoolingHttpClientConnectionManagerBuilder.create()
                .setDnsResolver(addressRule)
                .setConnectionFactory(ManagedHttpClientConnectionFactory.builder()
                        .http1Config(HEADER_LIMITS)
                        .build())
                .setDefaultConnectionConfig(ConnectionConfig.custom()
                        .setConnectTimeout(timeout)
                        .setSocketTimeout(timeout)
                        .build())
                .build();
    }

    /** Nothing is sent, and an answer is broken off, once {@code permitted} is false. */
    Outcome get(Address address, Map<String, String> conditions, BooleanSupplier permitted, Body body)
            throws InterruptedException {
        Download download = new Download(address, conditions, maxMebibytes, permitted, body);
        Outcome outcome = watch(download);
        return download.foundStaleConnection()
                ? watch(new Download(address, conditions, maxMebibytes, permitted, body))
                : outcome;
    }

    private Outcome watch(Download download) throws InterruptedException {
        long start = System.nanoTime();
        Future<Outcome> outcome = workers.submit(() -> download.run(client));
        try {
            while (true) {
                Duration earned = grace.plusSeconds(download.bytesReceived() / MIN_BYTES_A_SECOND);
                Duration allowed = earned.compareTo(longest) < 0 ? earned : longest;
                long left = allowed.toNanos() - (System.nanoTime() - start);
                try {
                    return outcome.get(Math.min(left, LOOK_NANOS), TimeUnit.NANOSECONDS);
                } catch (TimeoutException e) {
                    if (!download.isPermitted()) {
                        return NoAnswer.unavailable("was broken off");
                    }
                    if (left <= 0) {
                        return NoAnswer.unavailable(
                                "answered too slowly for its limit of " + allowed.toSeconds() + " s");
                    }
                }
            }
        } catch (ExecutionException e) {
            throw new IllegalStateException("The HTTP client failed", e.getCause());
        } finally {
            if (!outcome.isDone()) {
                download.abort();
            }
        }
    }

    @Override
    public void close() {
        client.close(CloseMode.IMMEDIATE);
        workers.shutdownNow();
    }
}
