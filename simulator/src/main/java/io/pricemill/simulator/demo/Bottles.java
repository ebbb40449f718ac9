package io.pricemill.simulator.demo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import java.util.Locale;
import java.util.Optional;

/** Gives each of a shop's perfumes a drawing of its bottle. */
final class Bottles {
    private static final String FOLDER = "/bottles/";

    private Bottles() {}

    static SimulatedShop shownBy(SimulatedShop shop) {
        return shop.images(item -> Optional.of(
                        shop.url().resolve(FOLDER + item.id() + ".svg").toString()))
                .intercept(Bottles::answer);
    }

    private static Optional<Response> answer(Request request) {
        if (!request.path().startsWith(FOLDER)) {
            return Optional.empty();
        }
        var dice = new Dice(request.path());
        int hue = dice.between(0, 359);
        int halfWidth = dice.between(17, 28);
        String drawing = String.format(Locale.ROOT, """
                <svg xmlns="http://www.w3.org/2000/svg" viewBox="-50 0 100 100">
                  <rect x="-9" y="12" width="18" height="15" rx="2" fill="hsl(%1$d 25%% 25%%)"/>
                  <rect x="-5" y="27" width="10" height="6" fill="#c9a959"/>
                  <rect x="-%2$d" y="32" width="%3$d" height="56" rx="%4$d" fill="hsl(%1$d 50%% 68%%)"/>
                  <rect x="-12" y="52" width="24" height="16" rx="1" fill="#fff" opacity=".85"/>
                </svg>
                """, hue, halfWidth, 2 * halfWidth, dice.between(3, 17));
        return Optional.of(Response.of(200, "image/svg+xml", drawing.getBytes(UTF_8)));
    }
}
