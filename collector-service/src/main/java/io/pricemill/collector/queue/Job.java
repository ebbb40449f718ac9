package io.pricemill.collector.queue;

/** A requested crawl. */
record Job(String shop, long run) {}
