package io.pricemill.collector.images;

/** The images that one shop keeps at one origin. */
record Source(String shop, String origin) {}
