package io.pricemill.model.watches;

/** A watch's key, and the id of an offer that it covers. */
public record WatchedOffer(String watch, String id) {}
