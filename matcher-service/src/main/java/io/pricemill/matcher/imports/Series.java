package io.pricemill.matcher.imports;

import io.pricemill.model.offers.PricePoint;
import java.util.List;

/**
 * A file's rows for one offer.
 *
 * @param name the offer's id, or what the file has in its place
 * @param line where the file first names it
 */
public record Series(String shop, String name, long line, List<PricePoint> rows) {}
