package io.pricemill.collector.fetching;

/** A scheme, host and port, in lower case: what one robots.txt governs, and what is paced as one. */
record Origin(String scheme, String host, int port) {

    static int defaultPort(String scheme) {
        return scheme.equals("https") ? 443 : 80;
    }

    @Override
    public String toString() {
        return scheme + "://" + host + (port == defaultPort(scheme) ? "" : ":" + port);
    }
}
