package io.pricemill.simulator.pages;

import static io.pricemill.simulator.pages.PagesReplies.invalid;
import static io.pricemill.simulator.pages.PagesReplies.success;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.simulator.http.Response;
import java.util.Base64;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.codec.digest.Blake3;
import tools.jackson.databind.JsonNode;

/** The project's file contents, by hash. They outlast deployments. */
final class Assets {
    private static final int MOST_FILE_BYTES = 25 << 20;
    private static final int MOST_BATCH_BYTES = 40 << 20;
    private static final int MOST_BATCH_FILES = 2000;

    private final Map<String, Response> stored = new HashMap<>();
    private int uploaded;

    Response checkMissing(JsonNode request) {
        if (!request.path("hashes").isArray()) {
            return invalid("hashes must be a list");
        }
        return success(request.path("hashes")
                .valueStream()
                .filter(hash -> !stored.containsKey(hash.asString("")))
                .toList());
    }

    Response upload(JsonNode files) {
        if (!files.isArray() || files.size() > MOST_BATCH_FILES) {
            return invalid("An upload is a list of at most " + MOST_BATCH_FILES + " files");
        }
        Map<String, Response> batch = new HashMap<>();
        long bytes = 0;
        for (JsonNode file : files) {
            JsonNode type = file.at("/metadata/contentType");
            if (!file.path("base64").asBoolean(false) || !type.isString()) {
                return invalid("A file needs base64 and metadata.contentType");
            }
            byte[] content = Base64.getDecoder().decode(file.required("value").asString());
            bytes += content.length;
            if (content.length > MOST_FILE_BYTES || bytes > MOST_BATCH_BYTES) {
                return invalid("A file may have 25 MiB, and an upload 40 MiB");
            }
            batch.put(file.required("key").asString(), Response.of(200, type.asString(), content));
        }
        stored.putAll(batch);
        uploaded += files.size();
        return success(Map.of());
    }

    /** The content, if it is there and the hash is right for it under this name. */
    Optional<Response> find(String path, String hash) {
        return Optional.ofNullable(stored.get(hash))
                .filter(asset -> hashOf(path, asset.body()).equals(hash));
    }

    int uploaded() {
        return uploaded;
    }

    private static String hashOf(String path, byte[] content) {
        String extension = path.matches(".*[^/]\\.[^./]*") ? path.substring(path.lastIndexOf('.') + 1) : "";
        String text = Base64.getEncoder().encodeToString(content) + extension;
        return HexFormat.of().formatHex(Blake3.hash(text.getBytes(UTF_8))).substring(0, 32);
    }
}
