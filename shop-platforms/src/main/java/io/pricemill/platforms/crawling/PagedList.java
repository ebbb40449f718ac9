package io.pricemill.platforms.crawling;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.JsonEntry;
import io.pricemill.platforms.reading.Unreadable;
import java.net.URI;
import java.util.List;

/** What {@link Paging} needs to know about one shop's list, for one run. Pages count from 1. */
public interface PagedList {
    /** Throws {@link Unreadable} unless the document is a whole page of this list. */
    List<JsonEntry> split(Document page);

    URI address(int page);

    /** Notes a page's entries, and says whether the page is worth handing over. */
    default boolean admit(List<JsonEntry> entries) {
        return true;
    }

    /** Fetches whatever else is needed to read a page with these entries. */
    default List<Document> companions(List<JsonEntry> entries) {
        return List.of();
    }

    /** The platform's own end signal, where it has one. */
    default boolean endsAt(int page, Reply.Answered answer) {
        return false;
    }

    /** Whether this unusable reply is one that the platform can go on from by another way, as at its cap. */
    default boolean yieldsAt(int page, Reply reply) {
        return false;
    }
}
