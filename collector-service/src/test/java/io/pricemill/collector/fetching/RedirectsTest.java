package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.platforms.Reply;
import io.pricemill.platforms.Reply.Failure;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import java.net.URI;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RedirectsTest extends FetchingFixture {

    @AutoClose
    private final SimulatedShop other = SimulatedShop.shopify(List.of());

    @Test
    void fiveRedirectsAreFollowedAndSixAreNot() throws InterruptedException {
        shop.intercept(request ->
                request.number("left").map(left -> left == 0 ? OK : Response.redirect("?left=" + (left - 1))));

        assertThat(fetch("/hop?left=5"))
                .isInstanceOfSatisfying(
                        Reply.Answered.class,
                        answer -> assertThat(answer.document().url()).isEqualTo(shop.url() + "/hop?left=0"));
        assertFailed(fetch("/hop?left=6"), Failure.UNAVAILABLE, "/hop?left=6 redirects more than 5 times");
    }

    @Test
    void everyHopIsPaced() throws InterruptedException {
        delay = Duration.ofMillis(60);
        shop.intercept("/old", Response.redirect("/meta.json"));
        fetch("/old");

        assertThat(gaps()).hasSize(2).allMatch(gap -> gap.compareTo(delay) >= 0);
    }

    @Test
    void theTargetsOwnRobotsTxtIsObeyed() throws InterruptedException {
        shop.intercept("/old", Response.redirect(other.url() + "/cart"));

        assertFailed(
                fetch("/old"),
                Failure.FORBIDDEN,
                "/old leads to " + other.url() + "/cart, which is forbidden by robots.txt");
        assertThat(other.requests()).extracting(Request::target).containsExactly("/robots.txt");
    }

    @Test
    void anotherOriginsFailingRobotsTxtCostsOnlyThatAddress() throws InterruptedException {
        other.intercept("/robots.txt", Response.status(503));
        shop.intercept("/old", Response.redirect(other.url() + "/meta.json"));

        assertFailed(fetch("/old"), Failure.UNAVAILABLE, "/robots.txt answered 503");
    }

    @Test
    void aNameThatResolvesToAPrivateAddressIsNeverConnectedTo() throws InterruptedException {
        shop.intercept(
                "/old", Response.redirect("http://localhost:" + other.url().getPort() + "/meta.json"));

        assertFailed(fetch("/old"), Failure.FORBIDDEN, "neither at a public address nor on the shop's own host");
        assertThat(other.requests()).isEmpty();
        assertThat(statuses).containsExactly(200, 302);
    }

    @Test
    void onlyHttpAndHttpsAreFetched() throws InterruptedException {
        String ftp = "ftp://" + other.url().getAuthority() + "/list";
        shop.intercept("/old", Response.redirect(ftp));

        assertFailed(fetch("/old"), Failure.FORBIDDEN, "not an http or https address");
        assertFailed(fetch(ftp), Failure.FORBIDDEN, "not an http or https address");
    }

    @ParameterizedTest
    @CsvSource({
        "green tea, https://shop.example/a/green%20tea",
        "/cafÃ©?off=5%, https://shop.example/caf%C3%A9?off=5%25",
        "/a%2Fb?q=x+y%26z, https://shop.example/a%2Fb?q=x+y%26z",
        "//WWW.shop.example:443#top, https://www.shop.example/",
        "http://user:secret@shop.example/c, http://shop.example/c"
    })
    void aLocationIsReadAsABrowserReadsIt(String location, URI expected) {
        var from = new Address(new Origin("https", "shop.example", 443), "/a/b");

        assertThat(Redirects.target(from, location).map(Address::url)).contains(expected);
    }
}
