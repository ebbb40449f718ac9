package io.pricemill.platforms.markup.visible;

/** What an amount on a page is for. */
enum Role {
    /** Nothing says. */
    PLAIN,
    /** Called a reduced price. */
    SALE,
    /** Called the regular price, which is what is paid unless a lower one stands beside it. */
    REGULAR,
    /** Crossed out, or called a former or recommended price. */
    FORMER,
    /** A charge, a saving, an instalment, a unit price, a threshold or a total. */
    OTHER
}
