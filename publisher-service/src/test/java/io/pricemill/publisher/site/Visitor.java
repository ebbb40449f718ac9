package io.pricemill.publisher.site;

import io.pricemill.publisher.preview.PreviewServer;
import io.pricemill.testkit.Browser;
import java.nio.file.Path;
import java.util.List;
import org.openqa.selenium.WebElement;

/** A person with Chromium, looking at a site that the preview serves under a sub-path. */
final class Visitor extends Browser {
    private PreviewServer server;

    /** The folder, or the link to it, may be replaced at any time. */
    Visitor serving(Path site) {
        server = PreviewServer.start(site, "/prices", 0, List.of());
        return this;
    }

    String address(String path) {
        return server.url() + path;
    }

    void open(String path) {
        browser.get(address(path));
        awaitDrawn();
    }

    /** Follows a link to another page. */
    void follow(WebElement link) {
        String before = browser.getCurrentUrl();
        link.click();
        until(() -> !before.equals(browser.getCurrentUrl()));
        awaitDrawn();
    }

    void awaitDrawn() {
        until(() -> all("main[aria-busy=false]").size() == 1);
    }

    void type(String selector, CharSequence... keys) {
        one(selector).sendKeys(keys);
        awaitDrawn();
    }

    void search(String query) {
        one("#query").clear();
        type("#query", query);
    }

    void click(String selector) {
        one(selector).click();
        awaitDrawn();
    }

    @Override
    public void close() {
        super.close();
        if (server != null) {
            server.close();
        }
    }
}
