package io.pricemill.fuzzing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Item;
import io.pricemill.model.OperatorException;
import io.pricemill.standalone.offerfile.OfferFile;
import java.io.IOException;
import java.util.List;

/** A table for {@code match} gives offers with distinct names, or a refusal. */
public final class OfferFileFuzzer {
    private OfferFileFuzzer() {}

    public static void fuzzerTestOneInput(byte[] input) throws IOException {
        try {
            List<Item> items = OfferFile.read(Scratch.holding(input), UTF_8).items();
            assertThat(items).extracting(Item::key).doesNotHaveDuplicates();
            assertThat(items)
                    .allMatch(item -> item.price() == null || item.price().signum() > 0);
        } catch (OperatorException refused) {
            assertThat(refused.getMessage()).startsWith("Cannot read ");
        }
    }
}
