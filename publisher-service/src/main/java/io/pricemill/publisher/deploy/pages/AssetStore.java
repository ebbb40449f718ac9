package io.pricemill.publisher.deploy.pages;

import static java.util.stream.Collectors.toCollection;

import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.SiteFiles;
import io.pricemill.publisher.deploy.pages.CallFailed.Kind;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import tools.jackson.databind.JsonNode;

/** Pages' store of file contents, for the length of one deploy. It takes a short-lived token of its own. */
final class AssetStore {
    private static final Logger LOG = LoggerFactory.getLogger(AssetStore.class);

    private record Hashes(List<String> hashes) {}

    private record Metadata(String contentType) {}

    private record Upload(String key, String value, Metadata metadata, boolean base64) {}

    private final PagesApi api;
    private final Retries retries;
    private @Nullable String token;

    AssetStore(PagesApi api, Retries retries) {
        this.api = api;
        this.retries = retries;
    }

    /** Uploads the contents that the store lacks, each once, and gives their number. */
    int fill(List<Asset> assets) throws IOException, InterruptedException {
        var all = new Hashes(assets.stream().map(Asset::hash).distinct().toList());
        Set<String> missing = post("list the files that it lacks", "check-missing", all)
                .valueStream()
                .map(hash -> hash.asString(""))
                .collect(toCollection(HashSet::new));
        List<Asset> wanted = new ArrayList<>();
        for (Asset asset : assets) {
            if (missing.remove(asset.hash())) {
                wanted.add(asset);
            }
        }
        for (List<Asset> batch : Batches.of(wanted)) {
            post("take files", "upload", contentsOf(batch));
        }
        try {
            post("remember the files", "upsert-hashes", all);
        } catch (OperatorException e) {
            LOG.warn("{} The next deploy may upload them again.", e.getMessage());
        }
        return wanted.size();
    }

    private static List<Upload> contentsOf(List<Asset> batch) throws IOException {
        List<Upload> uploads = new ArrayList<>();
        for (Asset asset : batch) {
            String content = Base64.getEncoder().encodeToString(Files.readAllBytes(asset.file()));
            uploads.add(new Upload(asset.hash(), content, new Metadata(SiteFiles.contentType(asset.path())), true));
        }
        return uploads;
    }

    private JsonNode post(String purpose, String action, Object body) throws InterruptedException {
        return retries.call(purpose, () -> {
            boolean tokenIsFresh = token == null;
            try {
                return postOnce(action, body);
            } catch (CallFailed failure) {
                if (tokenIsFresh || (failure.kind() != Kind.TURNED_AWAY && failure.kind() != Kind.TOKEN)) {
                    throw failure;
                }
                // A token's expiry is routine, and uses up no retry.
                return postOnce(action, body);
            }
        });
    }

    /** Any failure costs the token: an expired one may show only as a connection cut in mid-upload. */
    private JsonNode postOnce(String action, Object body) throws CallFailed {
        String bearer = token == null ? api.uploadToken() : token;
        token = null;
        JsonNode result = api.postToAssets(action, body, bearer);
        token = bearer;
        return result;
    }
}
