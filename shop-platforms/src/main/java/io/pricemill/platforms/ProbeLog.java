package io.pricemill.platforms;

import io.pricemill.model.PlainText;
import io.pricemill.model.pages.Page;
import java.net.URI;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/** A crawl that remembers what each probe was answered, to explain a failed detection. */
final class ProbeLog implements Crawl {
    private static final int MAX_NOTES = 6;
    private static final int MAX_NOTE_LENGTH = 200;

    private final Crawl crawl;
    private final List<String> notes = new ArrayList<>();

    ProbeLog(Crawl crawl) {
        this.crawl = crawl;
    }

    String summary() {
        return String.join("; ", notes.subList(0, Math.min(notes.size(), MAX_NOTES)));
    }

    @Override
    public Reply peek(URI url) {
        Reply reply = crawl.peek(url);
        notes.add(PlainText.oneLine(describe(url, reply), MAX_NOTE_LENGTH));
        return reply;
    }

    private static String describe(URI url, Reply reply) {
        if (reply instanceof Reply.Answered answer) {
            String type = Objects.requireNonNullElse(answer.document().contentType(), "content");
            return url + " answered with " + type + " that is not a catalogue";
        }
        return ((Reply.Failed) reply).problem();
    }

    @Override
    public URI shopUrl() {
        return crawl.shopUrl();
    }

    @Override
    public List<URI> declaredSitemaps() {
        return crawl.declaredSitemaps();
    }

    @Override
    public Reply fetch(URI url) {
        return crawl.fetch(url);
    }

    @Override
    public void emit(Page page) {
        crawl.emit(page);
    }

    @Override
    public void visit(String platform, Collection<URI> productPages) {
        crawl.visit(platform, productPages);
    }
}
