package io.pricemill.collector.memory;

import java.util.List;

/**
 * What one crawl learned.
 *
 * @param visited product pages that it asked for, whatever they answered: a page that always fails must not be first
 *     in every run
 * @param deferred product pages that it left for a later run
 */
public record Lesson(String platform, boolean complete, List<String> visited, List<String> deferred) {}
