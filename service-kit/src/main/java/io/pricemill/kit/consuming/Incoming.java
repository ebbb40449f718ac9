package io.pricemill.kit.consuming;

/** A Kafka record, free of its offset: a resent record has a new one. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
record Incoming(String topic, String key, byte[] payload) {}
