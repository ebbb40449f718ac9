/** Deploys to Cloudflare Pages by Direct Upload. */
@NullMarked
package io.pricemill.publisher.deploy.pages;

import org.jspecify.annotations.NullMarked;
