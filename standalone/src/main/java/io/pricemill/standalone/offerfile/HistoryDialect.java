package io.pricemill.standalone.offerfile;

import java.nio.charset.Charset;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;

/**
 * What a file of history does not say of itself. Null leaves it to the file.
 *
 * @param zone of dates that name none
 * @param shop of rows that name none
 * @param currency of rows that name none
 */
public record HistoryDialect(
        Charset charset,
        ZoneId zone,
        @Nullable DateOrder dateOrder,
        @Nullable DecimalMark decimalMark,
        @Nullable String shop,
        @Nullable String currency) {}
