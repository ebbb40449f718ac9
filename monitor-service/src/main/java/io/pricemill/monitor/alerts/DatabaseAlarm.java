package io.pricemill.monitor.alerts;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import java.net.URI;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.springframework.dao.DataAccessException;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Tells of a database outage straight on Discord, since every other alert is first written to that database. */
@Component
class DatabaseAlarm implements Task {
    private static final Alert DOWN = new Alert(
            "The database does not answer",
            "Nothing is crawled or published until it is back, and the site keeps its last prices.\nCheck PostgreSQL and its disk.",
            null);

    private final JdbcClient jdbc;
    private final Alerts alerts;
    private final Clock clock;
    private final Duration patience;
    private final @Nullable DiscordWebhook webhook;
    private @Nullable Instant postAt;
    private boolean told;

    DatabaseAlarm(JdbcClient jdbc, Alerts alerts, Clock clock, Settings settings) {
        this.jdbc = jdbc;
        this.alerts = alerts;
        this.clock = clock;
        this.patience = settings.alerts().silence();
        URI discord = settings.alerts().discord();
        this.webhook = discord == null ? null : new DiscordWebhook(discord);
    }

    @Override
    public String name() {
        return "watching the database";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() throws InterruptedException {
        if (databaseAnswers()) {
            if (told) {
                alerts.raise(Alert.recovered(DOWN.title()));
            }
            told = false;
            postAt = null;
        } else if (postAt == null) {
            postAt = clock.instant().plus(patience);
        } else if (webhook != null && !told && clock.instant().isAfter(postAt)) {
            DiscordWebhook.Result result = webhook.post(DiscordMessage.of(DOWN));
            told = result.next() != DiscordWebhook.Next.RETRY;
            postAt = clock.instant().plus(patience).plus(result.pause());
        }
    }

    private boolean databaseAnswers() {
        try {
            return jdbc.sql("select true").query(Boolean.class).single();
        } catch (DataAccessException e) {
            return false;
        }
    }
}
