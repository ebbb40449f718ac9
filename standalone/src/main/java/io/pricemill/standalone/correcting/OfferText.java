package io.pricemill.standalone.correcting;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.offers.Offer;
import io.pricemill.model.offers.ShopOffer;
import io.pricemill.model.offers.Size;
import io.pricemill.standalone.terminal.Shell;
import io.pricemill.standalone.terminal.TextTable;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The words for offers that these commands share. */
final class OfferText {
    static final String NONE = "-";

    private OfferText() {}

    /** A row that neither offer has anything for is left out. */
    static TextTable sideBySide(ShopOffer first, ShopOffer second) {
        record Field(String name, Function<ShopOffer, @Nullable String> value) {}
        List<Field> fields = List.of(
                new Field("offer", held -> held.name().toString()),
                new Field("title", held -> held.offer().title()),
                new Field("brand", held -> held.offer().brand()),
                new Field("barcode", held -> held.offer().gtin()),
                new Field("part no.", held -> held.offer().mpn()),
                new Field("size", held -> label(held.size())),
                new Field("price", OfferText::price),
                new Field("product", ShopOffer::product));
        var table = new TextTable();
        for (Field field : fields) {
            String one = field.value().apply(first);
            String other = field.value().apply(second);
            if (one != null || other != null) {
                table.row(field.name(), orNone(one), orNone(other));
            }
        }
        return table;
    }

    static String price(ShopOffer held) {
        Offer offer = held.offer();
        return offer.price().toPlainString() + (offer.currency() == null ? "" : " " + offer.currency());
    }

    static @Nullable String label(@Nullable Size size) {
        return size == null ? null : size.label();
    }

    static String orNone(@Nullable String text) {
        return requireNonNullElse(text, NONE);
    }

    /** The line that runs {@code merge} or {@code split} on the two. */
    static String command(String verb, ShopOffer first, ShopOffer second, Installation.Commands commands) {
        return commands.line(verb + " " + argument(first) + " " + argument(second));
    }

    private static String argument(ShopOffer offer) {
        return Shell.quoted(TextTable.plain(offer.name().toString()));
    }
}
