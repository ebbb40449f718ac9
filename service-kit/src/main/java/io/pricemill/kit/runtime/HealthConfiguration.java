package io.pricemill.kit.runtime;

import io.pricemill.kit.heartbeat.Heartbeats;
import java.util.List;
import org.springframework.boot.health.contributor.Health;
import org.springframework.boot.health.contributor.HealthIndicator;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/** What {@code /actuator/health} checks. */
@Configuration(proxyBeanMethods = false)
class HealthConfiguration {

    @Bean
    HealthIndicator databaseHealthIndicator(JdbcClient jdbc) {
        return () -> {
            try {
                return upIf(jdbc.sql("select true").query(Boolean.class).single());
            } catch (DataAccessException e) {
                return upIf(false);
            }
        };
    }

    @Bean
    HealthIndicator kafkaHealthIndicator(Heartbeats heartbeats, List<MessageListenerContainer> listeners) {
        return () -> upIf(heartbeats.getThrough() && listeners.stream().allMatch(MessageListenerContainer::isRunning));
    }

    private static Health upIf(boolean healthy) {
        return (healthy ? Health.up() : Health.down()).build();
    }
}
