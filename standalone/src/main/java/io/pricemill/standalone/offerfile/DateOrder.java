package io.pricemill.standalone.offerfile;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.Locale;
import java.util.Optional;

/** The order of day, month and year in a date of three numbers. */
public enum DateOrder {
    DMY,
    MDY,
    YMD;

    /** Empty if they are no date in this order. */
    Optional<LocalDate> read(String first, String second, String third) {
        return switch (this) {
            case DMY -> date(third, second, first);
            case MDY -> date(third, first, second);
            case YMD -> date(first, second, third);
        };
    }

    private static Optional<LocalDate> date(String year, String month, String day) {
        if ((year.length() != 2 && year.length() != 4) || day.length() > 2) {
            return Optional.empty();
        }
        int century = year.length() == 2 ? 2000 : 0;
        try {
            return Optional.of(
                    LocalDate.of(century + Integer.parseInt(year), Integer.parseInt(month), Integer.parseInt(day)));
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }

    /** As typed on the command line. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
