package io.pricemill.platforms.markup;

/** The one place where a shop's bytes become a parsed page. */
public final class Html {
    private Html() {}

    public static org.jsoup.nodes.Document parse(io.pricemill.model.pages.Document answer) {
        return HtmlPage.parse(answer.url(), answer).html();
    }
}
