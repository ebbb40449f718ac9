package io.pricemill.publisher.site.search;

import static java.util.Objects.requireNonNull;

import io.pricemill.publisher.site.content.ShownProduct;
import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.output.SiteJson;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.core.type.TypeReference;

/** The earlier build's index of words, where no text has changed since. Only the products' weights are renewed. */
final class KeptWordIndex implements WordIndex {

    private static final Logger LOG = LoggerFactory.getLogger(KeptWordIndex.class);

    private final SiteFolder folder;
    private final Directory directory;
    private final String brands;
    private final Map<String, byte[]> files = new HashMap<>();
    private final byte[] weights;

    record Manifest(SearchFiles search) {}

    /** Nothing if the earlier build's was made from something else, or is not whole. */
    static Optional<WordIndex> find(SiteFolder folder, String madeFrom, long lastId) {
        try {
            return folder.readEarlier("manifest.json")
                    .map(json -> SiteJson.read(json, new TypeReference<Manifest>() {})
                            .search())
                    .filter(earlier -> madeFrom.equals(earlier.madeFrom()))
                    .map(earlier -> new KeptWordIndex(folder, earlier, lastId));
        } catch (RuntimeException damage) {
            LOG.info("The last build's search index cannot be read, so it is made afresh: {}", damage.toString());
            return Optional.empty();
        }
    }

    private KeptWordIndex(SiteFolder folder, SearchFiles earlier, long lastId) {
        this.folder = folder;
        weights = new byte[Math.toIntExact(lastId + 1)];
        brands = earlier.brands();
        directory = SiteJson.read(load(earlier.directory()), new TypeReference<Directory>() {});
        Stream.concat(directory.terms().stream(), directory.spellings().stream())
                .forEach(part -> files.put(part.file(), load(part.file())));
        files.put(brands, load(brands));
    }

    private byte[] load(String path) {
        return folder.readEarlierImmutable(path)
                .orElseThrow(() -> new IllegalStateException(path + " is missing or altered"));
    }

    @Override
    public void add(ShownProduct shown, int weight) {
        weights[(int) shown.id()] = (byte) weight;
    }

    @Override
    public Written write() throws IOException {
        List<Dictionary.Part> terms = new ArrayList<>();
        for (Dictionary.Part part : directory.terms()) {
            terms.add(new Dictionary.Part(part.first(), reweigh(part.file())));
        }
        for (Dictionary.Part part : directory.spellings()) {
            keep(part.file());
        }
        var renewed = new Directory(terms, directory.spellings());
        return new Written(folder.writeImmutableJson(SearchFiles.FOLDER, renewed), keep(brands));
    }

    private String reweigh(String path) throws IOException {
        Map<String, int[]> postings =
                SiteJson.read(requireNonNull(files.get(path)), new TypeReference<Map<String, int[]>>() {});
        boolean changed = false;
        for (int[] steps : postings.values()) {
            changed |= Postings.reweigh(steps, weights);
        }
        return changed ? folder.writeImmutableJson(SearchFiles.FOLDER, postings) : keep(path);
    }

    private String keep(String path) throws IOException {
        folder.write(path, requireNonNull(files.get(path)));
        return path;
    }
}
