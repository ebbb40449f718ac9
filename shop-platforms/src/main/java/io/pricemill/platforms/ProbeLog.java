package io.pricemill.platforms;

import io.pricemill.model.PlainText;
import io.pricemill.model.pages.Page;
import java.net.URI;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A crawl that remembers what each probe was answered, to explain a failed detection. */
final class ProbeLog implements Crawl {
    private static final int MAX_NOTES = 8;
    private static final int MAX_NOTE_LENGTH = 200;

    private final Crawl crawl;
    private final Map<URI, String> notes = new LinkedHashMap<>();

    ProbeLog(Crawl crawl) {
        this.crawl = crawl;
    }

    String summary() {
        return String.join("; ", notes.values().stream().limit(MAX_NOTES).toList());
    }

    @Override
    public Reply peek(URI url) {
        Reply reply = crawl.peek(url);
        notes.putIfAbsent(url, PlainText.oneLine(describe(url, reply), MAX_NOTE_LENGTH));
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
    public Reply fetchDetail(URI url) {
        return crawl.fetchDetail(url);
    }

    @Override
    public void lastModified(URI productPage, String lastmod) {
        crawl.lastModified(productPage, lastmod);
    }

    @Override
    public void keep(long bytes) {
        crawl.keep(bytes);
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
