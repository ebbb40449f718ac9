package io.pricemill.standalone.offerfile;

import io.pricemill.matching.Item;
import io.pricemill.model.OperatorException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;

/**
 * The offers in a file.
 *
 * @param items in the file's order
 * @param warnings about cells that were mended or passed over
 */
public record OfferFile(List<Item> items, List<String> warnings) {

    /** Throws {@link OperatorException} unless every row can be read. */
    public static OfferFile read(Path file, Charset charset) {
        return TableFile.read(file, charset, OfferTable::read);
    }
}
