package io.pricemill.kit.runtime;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Losses;
import io.pricemill.kit.consuming.Dispatcher;
import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.ListenerKeeper;
import io.pricemill.kit.consuming.Listeners;
import io.pricemill.kit.consuming.LossRecovery;
import io.pricemill.kit.consuming.RequestedRetries;
import io.pricemill.kit.consuming.TopicHandler;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.events.Projection;
import io.pricemill.kit.events.Relay;
import io.pricemill.kit.heartbeat.ActivitySource;
import io.pricemill.kit.heartbeat.Heartbeats;
import io.pricemill.kit.heartbeat.ProgressSource;
import io.pricemill.kit.settings.FollowedSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SettingsWatch;
import io.pricemill.kit.sql.Database;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.kit.work.Workers;
import io.pricemill.model.Service;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.context.annotation.Import;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/**
 * The beans that every service gets. A service adds its {@link Projection}s, and any number of {@link TopicHandler} and
 * {@link Task} beans.
 */
@Configuration(proxyBeanMethods = false)
@Import({HealthConfiguration.class, MetricsConfiguration.class})
class KitConfiguration {

    @Bean
    Clock clock(Installation installation) {
        return installation.clock();
    }

    /** As they were at start. Whatever needs the shops takes {@link LiveSettings}. */
    @Bean
    Settings settings(Installation installation) {
        return installation.settings();
    }

    @Bean
    LiveSettings liveSettings(Installation installation) {
        return installation.liveSettings();
    }

    @Bean
    @Nullable
    SettingsWatch settingsWatch(LiveSettings settings, Instance instance, Troubles troubles) {
        return settings instanceof FollowedSettings followed && followed.isKeptBy(instance.service())
                ? new SettingsWatch(followed, troubles)
                : null;
    }

    @Bean
    HikariDataSource database(Installation installation, Instance instance) {
        Service service = instance.service();
        HikariDataSource database = Database.connect(installation.database(), service, Database.clientName(service));
        Database.migrate(database, service);
        return database;
    }

    @Bean
    JdbcClient jdbc(DataSource database) {
        return JdbcClient.create(database);
    }

    @Bean
    Broker broker(Installation installation, Instance instance, JdbcClient jdbc, Losses losses) {
        String id = jdbc.sql("select id from pricemill.installation")
                .query(String.class)
                .single();
        return new Broker(installation.broker(), id, instance.service(), losses.count());
    }

    @Bean
    Losses losses(JdbcClient jdbc) {
        return new Losses(jdbc);
    }

    @Bean
    LossRecovery lossRecovery(Broker broker, Losses losses, Relay relay, List<MessageListenerContainer> listeners)
            throws InterruptedException {
        var recovery = new LossRecovery(broker, losses, relay, listeners);
        // Before any work begins, so that a loss while the service was down interrupts none.
        recovery.run();
        return recovery;
    }

    @Bean
    ListenerKeeper listenerKeeper(List<MessageListenerContainer> listeners) {
        return new ListenerKeeper(listeners);
    }

    @Bean
    Troubles troubles(Clock clock) {
        return new Troubles(clock);
    }

    @Bean
    EventLog eventLog(Instance instance, DataSource database, List<Projection> views, Clock clock) {
        return new EventLog(instance.service(), database, Projection.allOf(views), clock);
    }

    @Bean
    Relay relay(Instance instance, DataSource database, Broker broker) {
        return new Relay(instance.service(), database, broker);
    }

    @Bean
    Inbox inbox(JdbcClient jdbc) {
        return new Inbox(jdbc);
    }

    @Bean
    Dispatcher dispatcher(List<TopicHandler> handlers, EventLog log, JdbcClient jdbc, Troubles troubles) {
        return new Dispatcher(handlers, log, jdbc, troubles);
    }

    @Bean
    RequestedRetries requestedRetries(Dispatcher dispatcher, JdbcClient jdbc) {
        return new RequestedRetries(dispatcher, jdbc);
    }

    @Bean
    Listeners listeners(Instance instance, Broker broker, Troubles troubles) {
        return new Listeners(instance.service(), instance.name(), broker, troubles);
    }

    @Bean
    MessageListenerContainer recordListener(Listeners listeners, Dispatcher dispatcher) {
        return listeners.feeding(dispatcher);
    }

    @Bean
    Heartbeats heartbeats(
            Instance instance,
            Broker broker,
            Troubles troubles,
            Optional<ProgressSource> crawls,
            List<ActivitySource> jobs) {
        return new Heartbeats(instance.service(), instance.name(), broker, troubles, crawls.orElse(List::of), jobs);
    }

    @Bean
    Workers workers(Instance instance, List<Task> tasks, Troubles troubles, EventLog log) {
        var workers = new Workers(instance.service(), tasks, troubles);
        log.onCommit(workers::eventsCommitted);
        return workers;
    }
}
