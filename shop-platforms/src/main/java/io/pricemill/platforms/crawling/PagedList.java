package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.JsonList;
import java.net.URI;
import java.util.List;

/** What {@link Paging} needs to know about one shop's list, for one run. Pages count from 1. */
public interface PagedList {
    JsonList shape();

    URI address(int page);

    /** Fetches whatever else is needed to read a page with these entries. */
    List<Document> companions(List<JsonEntry> entries);

    /** The platform's own end signal, where it has one. */
    default boolean endsAt(int page, Reply.Answered answer) {
        return false;
    }
}
