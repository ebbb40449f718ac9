package io.pricemill.simulator.workload;

/** How a shop shows its listings. */
public enum Platform {
    SHOPIFY,
    WOOCOMMERCE,
    SITEMAP
}
