package io.pricemill.collector.memory;

import io.pricemill.collector.crawling.PageVersion;
import io.pricemill.model.pages.PageState;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * What one crawl learned.
 *
 * @param pages what became of each product page that it listed
 * @param versions of the pages that it fetched whole
 */
public record Lesson(
        String platform, boolean complete, Map<String, PageState> pages, Map<String, PageVersion> versions) {

    /** Whatever they answered: a page that always fails must not be first in every run. */
    List<String> visited() {
        return pagesThatAre(PageState.FETCHED, PageState.UNCHANGED, PageState.FAILED, PageState.GONE);
    }

    List<String> pagesThatAre(PageState... states) {
        Set<PageState> wanted = Set.of(states);
        return pages.entrySet().stream()
                .filter(page -> wanted.contains(page.getValue()))
                .map(Map.Entry::getKey)
                .toList();
    }
}
