package io.pricemill.kit.consuming;

import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Envelope;
import io.pricemill.kit.codec.EventTypes;
import io.pricemill.model.Service;
import io.pricemill.model.events.Event;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** Reactions to another service's events. Each runs once for an event, in its stream's order. */
public final class Subscription implements TopicHandler {
    private final Service source;
    private final Inbox inbox;
    private final Map<String, Consumer<Event>> reactions = new HashMap<>();
    private final Map<String, BooleanSupplier> conditions = new HashMap<>();

    Subscription(Service source, Inbox inbox) {
        this.source = source;
        this.inbox = inbox;
    }

    public <E extends Event> Subscription on(Class<E> type, Consumer<E> reaction) {
        reactions.put(EventTypes.storedAs(type).value(), event -> reaction.accept(type.cast(event)));
        return this;
    }

    /** While the condition is false, the events are consumed without being parsed. */
    public <E extends Event> Subscription onlyWhile(BooleanSupplier condition, Class<E> type, Consumer<E> reaction) {
        conditions.put(EventTypes.storedAs(type).value(), condition);
        return on(type, reaction);
    }

    @Override
    public String topic() {
        return Topics.eventsOf(source);
    }

    @Override
    public void handle(List<byte[]> records) {
        for (byte[] record : records) {
            Envelope envelope = Envelope.of(record);
            Consumer<Event> reaction = reactions.get(envelope.type());
            if (inbox.admit(envelope) && reaction != null && isWanted(envelope)) {
                reaction.accept(envelope.unwrap(record));
            }
        }
    }

    private boolean isWanted(Envelope envelope) {
        return conditions.getOrDefault(envelope.type(), () -> true).getAsBoolean();
    }
}
