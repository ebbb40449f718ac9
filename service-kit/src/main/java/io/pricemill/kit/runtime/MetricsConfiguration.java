package io.pricemill.kit.runtime;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.MeterBinder;
import io.micrometer.core.instrument.binder.logging.LogbackMetrics;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.consuming.Dispatcher;
import io.pricemill.kit.events.Relay;
import io.pricemill.kit.metrics.LagProbe;
import io.pricemill.kit.metrics.OutboxProbe;
import io.pricemill.kit.metrics.Probe;
import io.pricemill.kit.metrics.Probes;
import io.pricemill.kit.work.Troubles;
import jakarta.servlet.Filter;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.kafka.listener.MessageListenerContainer;

/** The gauges that every service has. A service adds any number of {@link Probe} beans. */
@Configuration(proxyBeanMethods = false)
class MetricsConfiguration {
    /** Half of the time that Prometheus gives a scrape by default. */
    private static final Duration PATIENCE = Duration.ofSeconds(5);

    /** It adds itself to a list of Logback's that has no lock, and the services of one process start together. */
    @Bean
    LogbackMetrics logbackMetrics() {
        synchronized (MetricsConfiguration.class) {
            return new LogbackMetrics();
        }
    }

    @Bean
    MeterBinder troubleGauge(Troubles troubles) {
        return meters -> meters.gauge(
                "pricemill.troubles", troubles, each -> each.current().size());
    }

    @Bean
    Probe outboxProbe(Relay relay, Dispatcher dispatcher, Clock clock) {
        return new OutboxProbe(relay, dispatcher, clock);
    }

    @Bean
    Probe lagProbe(Broker broker, List<MessageListenerContainer> listeners) {
        return new LagProbe(broker, listeners);
    }

    @Bean
    Probes probes(List<Probe> probes, MeterRegistry meters, Clock clock) {
        return new Probes(probes, meters, clock, PATIENCE);
    }

    @Bean
    FilterRegistrationBean<Filter> probesBeforeEachScrape(Probes probes) {
        var registration = new FilterRegistrationBean<Filter>((request, response, chain) -> {
            probes.refresh();
            chain.doFilter(request, response);
        });
        registration.addUrlPatterns("/actuator/prometheus");
        return registration;
    }
}
