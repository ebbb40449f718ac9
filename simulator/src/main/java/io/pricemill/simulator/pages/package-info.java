/** Cloudflare Pages: its Direct Upload API, and the site that it serves. */
@NullMarked
package io.pricemill.simulator.pages;

import org.jspecify.annotations.NullMarked;
