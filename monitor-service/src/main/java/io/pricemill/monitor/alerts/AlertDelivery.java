package io.pricemill.monitor.alerts;

import io.micrometer.core.instrument.MeterRegistry;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MonitorEvent.AlertSettled;
import io.pricemill.model.events.MonitorEvent.Delivery;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/** Delivers queued alerts in order. They stay queued through an outage and a restart. */
@Component
public class AlertDelivery implements Task {
    /** The trouble of a webhook that takes no messages. It holds up no other work. */
    public static final String POSTING = "posting to Discord";

    private static final Logger LOG = LoggerFactory.getLogger(AlertDelivery.class);
    private static final Duration FIRST_PAUSE = Duration.ofSeconds(1);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(5);

    private final EventLog log;
    private final AlertBook book;
    private final Troubles troubles;
    private final @Nullable DiscordWebhook webhook;
    private long backOffMillis = FIRST_PAUSE.toMillis();
    private long lastLogged;
    private volatile @Nullable String problem;
    private volatile boolean stopped;

    AlertDelivery(EventLog log, AlertBook book, Settings settings, Troubles troubles, MeterRegistry meters) {
        this.troubles = troubles;
        this.log = log;
        this.book = book;
        URI discord = settings.alerts().discord();
        this.webhook = discord == null ? null : new DiscordWebhook(discord);
        meters.gauge("pricemill.alerts.queued", book, each -> each.queued().size());
    }

    /** Why the last post failed, if it did. */
    public Optional<String> problem() {
        return Optional.ofNullable(problem);
    }

    /** Whether the webhook proved wrong, so that nothing more is posted before a restart. */
    public boolean hasStopped() {
        return stopped;
    }

    @Override
    public String name() {
        return "delivering alerts";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public boolean followsEvents() {
        return true;
    }

    @Override
    public void run() throws InterruptedException {
        for (AlertBook.Entry entry : book.queued()) {
            if (entry.number() > lastLogged) {
                LOG.warn(
                        "Alert: {}. {}",
                        entry.alert().title(),
                        entry.alert().text().replace('\n', ' '));
                lastLogged = entry.number();
            }
            if (webhook == null) {
                log.append(new AlertSettled(entry.number(), Delivery.LOGGED));
            } else if (!stopped) {
                deliver(webhook, entry);
            }
        }
    }

    private void deliver(DiscordWebhook discord, AlertBook.Entry entry) throws InterruptedException {
        String message = DiscordMessage.of(entry.alert());
        DiscordWebhook.Result result = discord.post(message);
        while (result.next() == DiscordWebhook.Next.RETRY) {
            noteProblem(entry, result);
            troubles.failing(POSTING, new OperatorException(result.detail()));
            Thread.sleep(Math.max(result.pause().toMillis(), backOffMillis));
            backOffMillis = Math.min(backOffMillis * 2, LONGEST_PAUSE.toMillis());
            result = discord.post(message);
        }
        backOffMillis = FIRST_PAUSE.toMillis();
        if (result.next() == DiscordWebhook.Next.DONE) {
            problem = null;
            troubles.clear(POSTING);
            log.append(new AlertSettled(entry.number(), Delivery.DELIVERED));
            Thread.sleep(result.pause().toMillis());
        } else if (result.next() == DiscordWebhook.Next.DROP) {
            noteProblem(entry, result);
            log.append(new AlertSettled(entry.number(), Delivery.REFUSED));
        } else {
            noteProblem(entry, result);
            troubles.report(POSTING, result.detail());
            stopped = true;
        }
    }

    private void noteProblem(AlertBook.Entry entry, DiscordWebhook.Result result) {
        problem = result.detail();
        LOG.error("Alert {} was not delivered: {}", entry.number(), result.detail());
    }
}
