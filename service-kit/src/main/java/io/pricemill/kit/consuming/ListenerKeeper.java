package io.pricemill.kit.consuming;

import io.pricemill.kit.work.Task;
import io.pricemill.model.OperatorException;
import java.time.Duration;
import java.util.List;
import org.springframework.kafka.listener.MessageListenerContainer;

/** Starts again a listener that stopped by itself, as on running out of memory, and reports one that keeps doing so. */
public final class ListenerKeeper implements Task {
    private final List<MessageListenerContainer> listeners;

    public ListenerKeeper(List<MessageListenerContainer> listeners) {
        this.listeners = listeners;
    }

    @Override
    public String name() {
        return "keeping its Kafka listeners running";
    }

    @Override
    public Duration interval() {
        return Duration.ofSeconds(5);
    }

    @Override
    public void run() {
        for (MessageListenerContainer listener : listeners) {
            if (!listener.isInExpectedState()) {
                listener.start();
                throw new OperatorException(
                        "the listener " + listener.getGroupId() + " stopped, and was started again");
            }
        }
    }
}
