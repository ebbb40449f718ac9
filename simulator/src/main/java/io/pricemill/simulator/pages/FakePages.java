package io.pricemill.simulator.pages;

import static io.pricemill.simulator.pages.PagesReplies.error;
import static io.pricemill.simulator.pages.PagesReplies.success;

import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One running Pages project, with the free plan's limits: the API on one port, and the site on another. Thread-safe. */
public final class FakePages implements AutoCloseable {
    public static final String ACCOUNT = "0123456789abcdef0123456789abcdef";
    public static final String PROJECT = "scent-prices";
    public static final String TOKEN = "simulated-cloudflare-api-token";
    public static final String LAST_LOG_LINE = "Error: the simulated deployment failed";

    private static final String IN_ACCOUNT = Call.BASE + "/accounts/" + ACCOUNT + "/";
    private static final String IN_PROJECT = IN_ACCOUNT + "pages/projects/" + PROJECT + "/";

    private final LoopbackServer api = new LoopbackServer();
    private final LoopbackServer site = new LoopbackServer();
    private final UploadTokens tokens = new UploadTokens();
    private final Assets assets = new Assets();
    private final Deployments deployments = new Deployments(assets, site.url());
    private final Map<Call, Queue<Response>> scripted = new EnumMap<>(Call.class);
    private @Nullable ServedSite frozen;

    public FakePages() {
        api.serve(this::answer);
        site.serve(request -> served().answer(request));
    }

    /** The API's base address. */
    public URI api() {
        return api.url().resolve(Call.BASE + "/");
    }

    /** The site's public address. */
    public URI url() {
        return site.url().resolve("/");
    }

    /** Every known call so far, in order, accepted or not. */
    public List<Call> calls() {
        return api.requests().stream().map(Call::of).flatMap(Optional::stream).toList();
    }

    /** How many files all accepted uploads held. */
    public synchronized int uploadedFiles() {
        return assets.uploaded();
    }

    /** The hash of each path that the site serves. */
    public Map<String, String> manifest() {
        return served().manifest();
    }

    /** Answers the next calls of a kind with these replies, one each. See {@link PagesReplies}. */
    public synchronized void replyNext(Call call, Response... replies) {
        scripted.computeIfAbsent(call, none -> new ArrayDeque<>()).addAll(List.of(replies));
    }

    /** Has each upload token expire once it has been used this often. */
    public synchronized void expireUploadTokensAfter(int calls) {
        tokens.expireAfter(calls);
    }

    /** The next deployment reports these stages, one each time that it is asked, and stays at the last. */
    public synchronized void nextDeploymentGoesThrough(Stage... stages) {
        deployments.nextGoesThrough(List.of(stages));
    }

    /** While frozen, deployments succeed and the site stays as it is. */
    public synchronized void freezeSite(boolean freeze) {
        frozen = freeze ? deployments.live() : null;
    }

    @Override
    public void close() {
        api.close();
        site.close();
    }

    private synchronized ServedSite served() {
        return frozen == null ? deployments.live() : frozen;
    }

    private synchronized Response answer(Request request) {
        Call call = Call.of(request).orElse(null);
        if (call == null) {
            return error(404, 7000, "No route for that URI");
        }
        try {
            return Optional.ofNullable(scripted.get(call))
                    .map(Queue::poll)
                    .or(() -> refusal(call, request))
                    .orElseGet(() -> carryOut(call, request));
        } catch (JacksonException | IllegalArgumentException e) {
            return PagesReplies.invalid("The request's body is malformed");
        }
    }

    private Optional<Response> refusal(Call call, Request request) {
        String bearer = request.header("Authorization")
                .filter(value -> value.startsWith("Bearer "))
                .map(value -> value.substring("Bearer ".length()))
                .orElse("");
        if (call.takesUploadToken()) {
            return tokens.refusal(bearer, request.time());
        }
        if (!bearer.equals(TOKEN) || !request.path().startsWith(IN_ACCOUNT)) {
            return Optional.of(error(403, 10_000, "Authentication error"));
        }
        if (!(request.path() + "/").startsWith(IN_PROJECT)) {
            return Optional.of(error(404, 8_000_007, "Project not found"));
        }
        return Optional.empty();
    }

    private Response carryOut(Call call, Request request) {
        return switch (call) {
            case PROJECT -> success(project());
            case UPLOAD_TOKEN -> success(Map.of("jwt", tokens.issue(request.time())));
            case CHECK_MISSING -> assets.checkMissing(json(request));
            case UPLOAD -> assets.upload(json(request));
            case UPSERT_HASHES -> success(json(request).required("hashes").isArray());
            case CREATE -> deployments.create(Form.of(request));
            case STATUS ->
                deployments.status(request.path().substring(request.path().lastIndexOf('/') + 1));
            case LOGS -> deployments.logs();
        };
    }

    private static Map<String, Object> project() {
        Map<String, Object> configs = Map.of("production", Map.of(), "preview", Map.of());
        return Map.of(
                "name", PROJECT, "production_branch", Deployments.PRODUCTION_BRANCH, "deployment_configs", configs);
    }

    private static JsonNode json(Request request) {
        if (!request.header("Content-Type").orElse("").startsWith("application/json")) {
            throw new IllegalArgumentException("The body is not JSON");
        }
        return JsonMapper.shared().readTree(request.body());
    }
}
