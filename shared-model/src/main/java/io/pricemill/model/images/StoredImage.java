package io.pricemill.model.images;

/** The image at the shop's address {@code url} is in the store as {@code name}. */
public record StoredImage(String url, String name) {}
