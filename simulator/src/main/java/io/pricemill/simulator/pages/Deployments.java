package io.pricemill.simulator.pages;

import static io.pricemill.simulator.pages.PagesReplies.invalid;
import static io.pricemill.simulator.pages.PagesReplies.success;

import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import tools.jackson.core.type.TypeReference;
import tools.jackson.databind.json.JsonMapper;

/** The project's deployments. Each moves on by one stage when it is asked about, and goes live at its last. */
final class Deployments {
    static final int MOST_FILES = 20_000;
    static final String PRODUCTION_BRANCH = "main";
    private static final Stage DONE = new Stage("deploy", "success");

    private record Deployment(ServedSite site, boolean production, Deque<Stage> stages) {}

    private final Assets assets;
    private final URI url;
    private final Map<String, Deployment> byId = new HashMap<>();
    private List<Stage> nextStages = List.of(DONE);
    private ServedSite live = new ServedSite(Map.of(), Map.of(), "");

    Deployments(Assets assets, URI url) {
        this.assets = assets;
        this.url = url;
    }

    Response create(Form form) {
        Map<String, String> manifest =
                JsonMapper.shared().readValue(form.fields().getOrDefault("manifest", ""), new TypeReference<>() {});
        if (manifest.size() > MOST_FILES) {
            return invalid("A deployment may have " + MOST_FILES + " files");
        }
        Map<String, Response> files = new HashMap<>();
        for (Map.Entry<String, String> entry : manifest.entrySet()) {
            Optional<Response> asset = assets.find(entry.getKey(), entry.getValue());
            if (!entry.getKey().startsWith("/") || asset.isEmpty()) {
                return invalid(entry.getKey() + " has no leading slash, a wrong hash, or was not uploaded");
            }
            files.put(entry.getKey(), asset.get());
        }
        var site = new ServedSite(manifest, files, form.files().getOrDefault("_headers", ""));
        boolean production =
                form.fields().getOrDefault("branch", PRODUCTION_BRANCH).equals(PRODUCTION_BRANCH);
        var deployment = new Deployment(site, production, new ArrayDeque<>(nextStages));
        nextStages = List.of(DONE);
        String id = UUID.randomUUID().toString();
        byId.put(id, deployment);
        goLiveIfDone(deployment);
        return describe(id, deployment, new Stage("queued", "active"));
    }

    Response status(String id) {
        Deployment deployment = byId.get(id);
        if (deployment == null) {
            return PagesReplies.error(404, 8_000_009, "The deployment does not exist");
        }
        Stage stage = deployment.stages().element();
        if (deployment.stages().size() > 1) {
            deployment.stages().remove();
            goLiveIfDone(deployment);
        }
        return describe(id, deployment, stage);
    }

    Response logs() {
        List<Object> lines = List.of(Map.of("line", "Deploying"), Map.of("line", FakePages.LAST_LOG_LINE));
        return success(Map.of("total", lines.size(), "data", lines));
    }

    void nextGoesThrough(List<Stage> stages) {
        nextStages = stages;
    }

    ServedSite live() {
        return live;
    }

    private void goLiveIfDone(Deployment deployment) {
        if (deployment.production() && deployment.stages().element().equals(DONE)) {
            live = deployment.site();
        }
    }

    private Response describe(String id, Deployment deployment, Stage stage) {
        String environment = deployment.production() ? "production" : "preview";
        return success(Map.of("id", id, "url", url.toString(), "environment", environment, "latest_stage", stage));
    }
}
