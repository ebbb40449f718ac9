package io.pricemill.fuzzing;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reply;
import java.net.URI;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** A shop in memory that gives one answer to every address, and reads whatever is handed over. */
final class OneAnswerShop implements Crawl {
    private static final int MOST_REQUESTS = 6;

    private final Platform platform;
    private final byte[] answer;
    private int requests;

    private OneAnswerShop(Platform platform, byte[] answer) {
        this.platform = platform;
        this.answer = answer;
    }

    /** A walk reaches its end or says why not, and throws nothing else. */
    static void crawl(Platform platform, byte[] answer) {
        try {
            platform.list(new OneAnswerShop(platform, answer));
        } catch (CutOff stopped) {
            assertThat(stopped.getMessage()).isNotBlank();
        }
    }

    @Override
    public URI shopUrl() {
        return URI.create("https://shop.example/");
    }

    @Override
    public List<URI> declaredSitemaps() {
        return List.of();
    }

    @Override
    public Reply fetch(URI url) {
        assertThat(url.getScheme()).matches("(?i)https?");
        if (++requests > MOST_REQUESTS) {
            throw new CutOff("the cap");
        }
        return new Reply.Answered(new Document(url.toString(), null, answer), Map.of());
    }

    @Override
    public Reply peek(URI url) {
        return fetch(url);
    }

    @Override
    public void emit(Page page) {
        Invariants.check(platform.read(page));
    }

    @Override
    public void visit(String name, Collection<URI> productPages) {
        assertThat(productPages)
                .doesNotHaveDuplicates()
                .allMatch(page -> page.getScheme().matches("(?i)https?"));
    }
}
