package io.pricemill.publisher.site.pages;

import org.jspecify.annotations.Nullable;

/**
 * One page, without the frame that all share.
 *
 * @param name of its script, {@code NAME-page.js}
 * @param root the way from the page to the site's root, ending in a slash
 * @param title null for the front page, which has the site's
 * @param canonical null if the site has no address, or if the page stands for many
 * @param structuredData schema.org JSON that is safe inside a script element
 * @param body HTML
 */
record Page(
        String name,
        String root,
        @Nullable String title,
        String description,
        @Nullable String canonical,
        @Nullable String structuredData,
        String body) {}
