package io.pricemill.kit.consuming;

import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Losses;
import io.pricemill.kit.events.Relay;
import io.pricemill.kit.work.Task;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import org.springframework.kafka.listener.MessageListenerContainer;

/** Looks for records that Kafka has lost, and starts this process's clients afresh when any service has found some. */
public final class LossRecovery implements Task {
    private final Broker broker;
    private final Losses losses;
    private final Relay relay;
    private final List<MessageListenerContainer> listeners;

    public LossRecovery(Broker broker, Losses losses, Relay relay, List<MessageListenerContainer> listeners) {
        this.broker = broker;
        this.losses = losses;
        this.relay = relay;
        this.listeners = listeners;
    }

    @Override
    public String name() {
        return "checking that Kafka has lost nothing";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(3);
    }

    @Override
    public synchronized void run() throws InterruptedException {
        // First, since clients from before a loss may be unable to ask.
        reconnectAfterNewLosses();
        broker.lookForLostRecords();
        if (broker.hasLostRecordsAfter(broker.losses())) {
            losses.noticedAfter(broker.losses());
        }
        relay.rewindAfterLoss();
        reconnectAfterNewLosses();
    }

    private void reconnectAfterNewLosses() throws InterruptedException {
        if (losses.count() == broker.losses()) {
            return;
        }
        List<MessageListenerContainer> running =
                listeners.stream().filter(MessageListenerContainer::isRunning).toList();
        // However long a batch takes, its offsets must not get the new mark.
        var stopped = new CountDownLatch(running.size());
        running.forEach(listener -> listener.stop(stopped::countDown));
        stopped.await();
        try {
            broker.reconnectAfter(losses.count());
        } finally {
            running.forEach(MessageListenerContainer::start);
        }
    }
}
