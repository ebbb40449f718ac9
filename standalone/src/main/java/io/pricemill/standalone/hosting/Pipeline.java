package io.pricemill.standalone.hosting;

import static java.util.Objects.requireNonNull;

import io.pricemill.collector.CollectorApplication;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.ServiceLauncher;
import io.pricemill.kit.work.Troubles;
import io.pricemill.matcher.MatcherApplication;
import io.pricemill.model.Service;
import io.pricemill.monitor.MonitorApplication;
import io.pricemill.publisher.PublisherApplication;
import io.pricemill.validator.ValidatorApplication;
import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentSkipListMap;
import org.springframework.context.ConfigurableApplicationContext;

/** The services as Spring Boot applications side by side. They still meet only through Kafka and PostgreSQL. */
public final class Pipeline implements AutoCloseable {
    private static final String INSTANCE = "standalone";

    private final Map<Service, ConfigurableApplicationContext> running = new ConcurrentSkipListMap<>();

    private Pipeline() {}

    public static Pipeline start(Installation installation, Ports ports) {
        var pipeline = new Pipeline();
        try {
            Together.run(installation.mode().services().stream()
                    .<Runnable>map(service -> () -> pipeline.launch(service, installation, ports))
                    .toList());
            return pipeline;
        } catch (RuntimeException e) {
            pipeline.close();
            throw e;
        }
    }

    private void launch(Service service, Installation installation, Ports ports) {
        Class<?> application = switch (service) {
            case COLLECTOR -> CollectorApplication.class;
            case VALIDATOR -> ValidatorApplication.class;
            case MATCHER -> MatcherApplication.class;
            case PUBLISHER -> PublisherApplication.class;
            case MONITOR -> MonitorApplication.class;
        };
        var instance = new Instance(service, INSTANCE, ports.endpointOf(service), ports.console());
        running.put(service, ServiceLauncher.start(application, installation, instance));
    }

    public <T> T fromMonitor(Class<T> type) {
        return context(Service.MONITOR).getBean(type);
    }

    public <T> T fromPublisher(Class<T> type) {
        return context(Service.PUBLISHER).getBean(type);
    }

    public String addressOf(Service service) {
        InetAddress address = requireNonNull(
                        context(service).getBean(Instance.class).endpoint())
                .getAddress();
        String host = address.isAnyLocalAddress() ? "127.0.0.1" : address.getHostAddress();
        String port = context(service).getEnvironment().getRequiredProperty("local.server.port");
        return "http://%s:%s/".formatted(host.contains(":") ? "[" + host + "]" : host, port);
    }

    /** Asked of each service directly, since heartbeats cannot carry them when the broker is the trouble. */
    public List<String> troubles() {
        List<String> all = new ArrayList<>();
        running.forEach((service, context) -> context.getBean(Troubles.class)
                .current()
                .forEach(trouble -> all.add(
                        "The %s has trouble %s: %s".formatted(service.code(), trouble.task(), trouble.problem()))));
        return all;
    }

    private ConfigurableApplicationContext context(Service service) {
        return requireNonNull(running.get(service), service + " is not running");
    }

    @Override
    public void close() {
        Together.run(running.values().stream()
                .<Runnable>map(context -> context::close)
                .toList());
    }
}
