package io.pricemill.kit.runtime;

import io.pricemill.kit.sql.Database;
import java.net.InetSocketAddress;
import java.util.HashMap;
import java.util.Map;
import org.springframework.boot.Banner;
import org.springframework.boot.WebApplicationType;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.springframework.core.env.MapPropertySource;
import org.springframework.core.env.StandardEnvironment;

/** Starts a service's Spring Boot application. Both ways to run Pricemill come through here. */
public final class ServiceLauncher {
    private ServiceLauncher() {}

    /** The caller closes the result; no shutdown hook is registered. */
    public static ConfigurableApplicationContext start(
            Class<?> application, Installation installation, Instance instance) {
        InetSocketAddress endpoint = instance.endpoint();
        Map<String, Object> properties = new HashMap<>();
        properties.put("spring.application.name", Database.clientName(instance.service()));
        // No application.properties in the operator's working folder may steer a service.
        properties.put("spring.config.location", "");
        properties.put("management.endpoints.web.exposure.include", "health,prometheus");
        properties.put("management.endpoint.health.show-components", "always");
        properties.put("management.health.diskspace.enabled", false);
        properties.put("management.metrics.use-global-registry", false);
        properties.put("management.metrics.tags.service", instance.service().code());
        properties.put("spring.web.resources.add-mappings", false);
        properties.put("logging.level.org.apache.kafka", "warn");
        if (endpoint != null) {
            properties.put("server.address", endpoint.getAddress().getHostAddress());
            properties.put("server.port", endpoint.getPort());
            properties.put("server.shutdown", "immediate");
            properties.put("server.tomcat.threads.min-spare", 1);
        }
        return new SpringApplicationBuilder(application, KitConfiguration.class)
                .environment(only(properties))
                .web(endpoint == null ? WebApplicationType.NONE : WebApplicationType.SERVLET)
                .bannerMode(Banner.Mode.OFF)
                .registerShutdownHook(false)
                .initializers(context -> {
                    context.getBeanFactory().registerSingleton("installation", installation);
                    context.getBeanFactory().registerSingleton("instance", instance);
                })
                .run();
    }

    /** Stray variables such as SERVER_PORT or DEBUG would otherwise reach all five services. */
    private static StandardEnvironment only(Map<String, Object> properties) {
        var environment = new StandardEnvironment();
        environment.getPropertySources().remove(StandardEnvironment.SYSTEM_ENVIRONMENT_PROPERTY_SOURCE_NAME);
        environment.getPropertySources().addLast(new MapPropertySource("pricemill", properties));
        return environment;
    }
}
