package io.pricemill.publisher.deploy.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.SiteFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.core.io.FileSystemResource;
import org.springframework.util.LinkedMultiValueMap;
import org.springframework.util.MultiValueMap;
import org.springframework.web.util.UriUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One version of the site at Pages, which replaces the one before in a single step. */
final class Deployment {
    private static final Duration FIRST_PAUSE = Duration.ofMillis(250);
    private static final Duration LONGEST_PAUSE = Duration.ofSeconds(5);
    private static final Set<String> DEAD_ENDS = Set.of("failure", "canceled");

    private final PagesApi api;
    private final Retries retries;
    private final String path;

    private Deployment(PagesApi api, Retries retries, String id) {
        this.api = api;
        this.retries = retries;
        this.path = "deployments/" + UriUtils.encodePathSegment(id, UTF_8);
    }

    /** It names no branch, which means production. A repeat after a lost reply only deploys the same files twice. */
    static Deployment create(PagesApi api, Retries retries, Path folder, List<Asset> assets)
            throws InterruptedException {
        MultiValueMap<String, Object> form = form(folder, assets);
        JsonNode created = retries.call("create the deployment", () -> api.createDeployment(form));
        if (created.path("environment").asString("").equals("preview")) {
            throw new OperatorException("Cloudflare made a preview, which leaves the public site as it was."
                    + " Check the project's production branch in Cloudflare's dashboard.");
        }
        return new Deployment(api, retries, created.path("id").asString(""));
    }

    private static MultiValueMap<String, Object> form(Path folder, List<Asset> assets) {
        Map<String, String> manifest = assets.stream().collect(toMap(Asset::path, Asset::hash));
        MultiValueMap<String, Object> form = new LinkedMultiValueMap<>();
        form.add("manifest", JsonMapper.shared().writeValueAsString(manifest));
        for (String name : SiteFiles.INSTRUCTIONS) {
            if (Files.exists(folder.resolve(name))) {
                form.add(name, new FileSystemResource(folder.resolve(name)));
            }
        }
        return form;
    }

    /** Only the success of the last stage means that the site is published. */
    void awaitSuccess() throws InterruptedException {
        Duration pause = FIRST_PAUSE;
        while (true) {
            JsonNode stage = retries.call("report on the deployment", () -> api.get(path))
                    .path("latest_stage");
            String name = stage.path("name").asString("");
            String status = stage.path("status").asString("");
            if (name.equals("deploy") && status.equals("success")) {
                return;
            }
            String state = "Cloudflare's deployment is at \"%s: %s\".".formatted(api.quote(name), api.quote(status));
            if (DEAD_ENDS.contains(status)) {
                throw new OperatorException(state + " " + endOfLog());
            }
            retries.pause(pause, state);
            pause = Collections.min(List.of(pause.multipliedBy(2), LONGEST_PAUSE));
        }
    }

    private String endOfLog() {
        try {
            JsonNode lines = api.get(path + "/history/logs").path("data");
            return "Its log ends: "
                    + api.quote(lines.path(lines.size() - 1).path("line").asString(""));
        } catch (CallFailed failure) {
            return failure.explain("show its log");
        }
    }
}
