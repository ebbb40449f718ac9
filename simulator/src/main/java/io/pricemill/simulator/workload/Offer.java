package io.pricemill.simulator.workload;

import java.math.BigDecimal;

/**
 * The truth about one thing with a price on it.
 *
 * @param id as the shop states it
 * @param product the same number in every shop that sells this
 * @param size as the shop writes it
 */
public record Offer(long id, int product, String size, String barcode, BigDecimal price, boolean inStock) {}
