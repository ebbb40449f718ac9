package io.pricemill.publisher.site.bulk;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.publisher.site.output.EntryWriter;
import io.pricemill.publisher.site.output.FileBuffer;
import io.pricemill.publisher.site.output.SiteFolder;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * Packs products into files named for their content, holding one file in memory at a time. A product too large for
 * any file is written as consecutive entries with the same id.
 */
final class ShardWriter {
    private static final String FOLDER = "products";

    private static final byte[] OPENING = "{\"products\":[\n".getBytes(UTF_8);
    private static final byte[] SEPARATOR = ",\n".getBytes(UTF_8);
    private static final byte[] CLOSING = "\n]}\n".getBytes(UTF_8);

    private final SiteFolder dataFolder;
    private final ShardLimits limits;
    private final EntryWriter json = new EntryWriter();
    private final FileBuffer shard = new FileBuffer();
    private final List<String> written = new ArrayList<>();

    ShardWriter(SiteFolder dataFolder, ShardLimits limits) {
        this.dataFolder = dataFolder;
        this.limits = limits;
    }

    void add(PublishedProduct product) throws IOException {
        product.writeTo(json);
        ByteBuffer entry = json.take();
        if (OPENING.length + entry.remaining() + CLOSING.length > limits.maxBytes()) {
            addInHalves(product);
            return;
        }
        if (shard.size() + SEPARATOR.length + entry.remaining() + CLOSING.length > limits.targetBytes(written.size())) {
            flush();
        }
        shard.writeBytes(shard.size() == 0 ? OPENING : SEPARATOR);
        shard.write(entry.array(), entry.arrayOffset(), entry.remaining());
    }

    /** Writes the last shard, and gives the addresses of all, relative to the data folder. */
    List<String> finish() throws IOException {
        flush();
        return List.copyOf(written);
    }

    private void addInHalves(PublishedProduct product) throws IOException {
        int offers = product.offers().size();
        if (offers == 1) {
            throw new IOException("An offer of shop " + product.offers().get(0).shop() + " in product "
                    + product.product().id() + " is larger than the " + limits.maxBytes()
                    + " bytes that a file of the site may hold.");
        }
        add(product.withOffersBetween(0, offers / 2));
        add(product.withOffersBetween(offers / 2, offers));
    }

    private void flush() throws IOException {
        if (shard.size() == 0) {
            return;
        }
        if (written.size() == limits.maxShards()) {
            throw new IOException("The catalogue does not fit in " + limits.maxShards() + " files of "
                    + limits.maxBytes() + " bytes. Spread the shops over several sites.");
        }
        shard.writeBytes(CLOSING);
        ByteBuffer content = shard.bytes();
        String address = FOLDER + "/" + SiteFolder.fingerprint(content) + ".json";
        dataFolder.write(address, content);
        written.add(address);
        shard.reset();
    }
}
