package io.pricemill.simulator.receivers;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Takes version 1 of the webhook's body, and refuses one that lacks what the manual promises. */
public final class FakeWebhook extends Receiver<JsonNode> {
    private static final Pattern DECIMAL = Pattern.compile("\\d+(\\.\\d+)?");
    private static final int MOST_OFFERS = 1_000;

    public FakeWebhook() {
        super("/hooks/simulated-secret");
    }

    @Override
    Response receive(Request request) {
        if (!request.method().equals("POST") || !request.path().equals(url().getPath())) {
            return Response.status(404);
        }
        if (!isAllowed(request)) {
            return Response.status(401);
        }
        if (!request.header("Content-Type").equals(Optional.of("application/json"))) {
            return Response.status(415);
        }
        JsonNode body;
        try {
            body = JsonMapper.shared().readTree(request.body());
        } catch (JacksonException notJson) {
            return Response.status(400);
        }
        if (!isAlert(body)
                || !request.header("Idempotency-Key").equals(body.path("id").stringValueOpt())) {
            return Response.status(422);
        }
        accept(body);
        return Response.status(204);
    }

    private static boolean isAlert(JsonNode body) {
        boolean fitsItsKind = switch (body.path("kind").stringValueOpt().orElse("")) {
            case "operating" -> !body.has("prices");
            case "prices" -> isNews(body.path("prices"));
            default -> false;
        };
        return fitsItsKind && body.path("version").intValue(0) == 1 && hasTexts(body, "id", "at", "title", "message");
    }

    private static boolean isNews(JsonNode prices) {
        JsonNode offers = prices.path("offers");
        return hasTexts(prices, "shop")
                && prices.path("run").isIntegralNumber()
                && !offers.isEmpty()
                && offers.size() <= Math.min(prices.path("total").intValue(0), MOST_OFFERS)
                && offers.valueStream().allMatch(FakeWebhook::isOffer);
    }

    private static boolean isOffer(JsonNode offer) {
        return hasTexts(offer, "id", "product", "title", "price")
                && DECIMAL.matcher(offer.path("price").asString()).matches()
                && !offer.path("watches").isEmpty()
                && offer.path("record_low").isBoolean()
                && offer.path("restock").isBoolean();
    }

    private static boolean hasTexts(JsonNode node, String... names) {
        return Stream.of(names).allMatch(name -> node.path(name).isString());
    }
}
