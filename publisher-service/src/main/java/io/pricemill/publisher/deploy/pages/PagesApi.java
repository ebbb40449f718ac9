package io.pricemill.publisher.deploy.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.kit.runtime.Version;
import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.PlainText;
import io.pricemill.publisher.deploy.pages.CallFailed.Kind;
import java.net.URI;
import java.net.http.HttpClient;
import java.time.Duration;
import org.springframework.http.HttpHeaders;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.http.client.BufferingClientHttpRequestFactory;
import org.springframework.http.client.JdkClientHttpRequestFactory;
import org.springframework.util.MultiValueMap;
import org.springframework.web.client.RestClient;
import org.springframework.web.client.RestClientException;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.MissingNode;

/** Single calls to Cloudflare's API. Each gives the reply's {@code result}. */
final class PagesApi {
    private static final Duration CONNECT_TIMEOUT = Duration.ofSeconds(10);
    private static final int MAX_REPLY_BYTES = 8 << 20;
    private static final int MAX_QUOTED = 200;

    private final DeploySettings.Cloudflare settings;
    private final RestClient client;

    /** The patience is for one whole call. */
    PagesApi(DeploySettings.Cloudflare settings, Duration patience) {
        this.settings = settings;
        var requests = new JdkClientHttpRequestFactory(HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .connectTimeout(CONNECT_TIMEOUT)
                .build());
        requests.setReadTimeout(patience);
        client = RestClient.builder()
                // Buffered, so that a form is sent with its length.
                .requestFactory(new BufferingClientHttpRequestFactory(requests))
                .defaultHeader(HttpHeaders.USER_AGENT, "Pricemill/" + Version.current())
                .build();
    }

    String uploadToken() throws CallFailed {
        String token = get("upload-token").path("jwt").asString("");
        if (!token.matches("[!-~]+")) {
            throw new CallFailed("sent no usable token", Kind.PASSING, Duration.ZERO);
        }
        return token;
    }

    /** Reads something of the project's. */
    JsonNode get(String path) throws CallFailed {
        return send(client.get().uri(inProject(path)), settings.token());
    }

    JsonNode createDeployment(MultiValueMap<String, Object> form) throws CallFailed {
        var request = client.post().uri(inProject("deployments")).contentType(MediaType.MULTIPART_FORM_DATA);
        return send(request.body(form), settings.token());
    }

    JsonNode postToAssets(String action, Object body, String uploadToken) throws CallFailed {
        URI address = settings.api().resolve("pages/assets/" + action);
        var request = client.post().uri(address).contentType(MediaType.APPLICATION_JSON);
        return send(request.body(JsonMapper.shared().writeValueAsBytes(body)), uploadToken);
    }

    /** Makes Cloudflare's words safe to repeat. */
    String quote(String words) {
        return PlainText.oneLine(words.replace(settings.token(), "…"), MAX_QUOTED);
    }

    private URI inProject(String path) {
        return settings.api()
                .resolve("accounts/%s/pages/projects/%s/%s".formatted(settings.account(), settings.project(), path));
    }

    private JsonNode send(RestClient.RequestHeadersSpec<?> request, String bearer) throws CallFailed {
        ResponseEntity<String> reply;
        try {
            reply = request.headers(headers -> headers.setBearerAuth(bearer))
                    .exchangeForRequiredValue((sent, answer) -> ResponseEntity.status(answer.getStatusCode())
                            .headers(answer.getHeaders())
                            .body(new String(answer.getBody().readNBytes(MAX_REPLY_BYTES), UTF_8)));
        } catch (RestClientException e) {
            throw new CallFailed("did not answer (" + quote(Failures.describe(e)) + ")", Kind.PASSING, Duration.ZERO);
        }
        String body = String.valueOf(reply.getBody());
        JsonNode envelope = parse(body);
        if (reply.getStatusCode().is2xxSuccessful() && envelope.path("success").asBoolean(false)) {
            return envelope.path("result");
        }
        int status = reply.getStatusCode().value();
        JsonNode error = envelope.path("errors").path(0);
        int code = error.path("code").asInt(0);
        String words = code == 0 ? body : error.path("message").asString("") + ", code " + code;
        String detail =
                words.isBlank() || words.strip().startsWith("<") ? "" : " (" + quote(words.replace(bearer, "…")) + ")";
        throw new CallFailed("answered HTTP " + status + detail, Kind.of(status, code), retryAfter(reply));
    }

    /** Gateways, and the refusal of an expired token, answer in HTML or plain text. */
    private static JsonNode parse(String body) {
        try {
            return JsonMapper.shared().readTree(body);
        } catch (JacksonException notJson) {
            return MissingNode.getInstance();
        }
    }

    private static Duration retryAfter(ResponseEntity<String> reply) {
        String seconds = String.valueOf(reply.getHeaders().getFirst(HttpHeaders.RETRY_AFTER));
        return seconds.matches("\\d{1,9}") ? Duration.ofSeconds(Long.parseLong(seconds)) : Duration.ZERO;
    }
}
