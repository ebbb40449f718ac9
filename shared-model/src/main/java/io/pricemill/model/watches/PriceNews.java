package io.pricemill.model.watches;

import java.util.List;

/**
 * What one release brought for the watches.
 *
 * @param total the number of findings, of which {@code offers} may hold only the first
 */
public record PriceNews(String shop, long run, int total, List<Finding> offers) {}
