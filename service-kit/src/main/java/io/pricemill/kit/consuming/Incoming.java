package io.pricemill.kit.consuming;

import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Envelope;
import io.pricemill.model.PlainText;

/** A Kafka record, free of its offset: a resent record has a new one. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Incoming(String topic, String key, byte[] payload) {
    private static final int LONGEST_NAME = 100;

    /** What kind of record it is, without any of its data. */
    String what() {
        if (topic.equals(Topics.PAGES)) {
            return "raw pages from the collector";
        }
        try {
            Envelope event = Envelope.of(payload);
            return PlainText.oneLine(event.type(), LONGEST_NAME) + " from the "
                    + event.source().code();
        } catch (RuntimeException e) { // Any bytes can be parked, and JSON can lack every field.
            return "an unreadable record on " + topic;
        }
    }
}
