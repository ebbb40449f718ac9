package io.pricemill.collector.fetching;

import java.util.Arrays;
import java.util.List;

/**
 * Looks for any of several ASCII phrases in bytes, whatever their case. It is Wu and Manber's search, which reads a
 * fraction of the bytes once, where the JDK's would read all of them for each phrase.
 */
final class Hints {
    private static final int TRIPLES = 1 << 15;

    private final List<String> phrases;
    private final int window;
    /** How far the window may move on without passing a phrase, by the last three bytes in it. */
    private final byte[] skips = new byte[TRIPLES];

    /** The phrases are in lower case, and the shortest has from 3 to 127 characters. */
    Hints(List<String> phrases) {
        this.phrases = phrases;
        window = phrases.stream().mapToInt(String::length).min().orElseThrow();
        Arrays.fill(skips, (byte) (window - 2));
        for (String phrase : phrases) {
            for (int at = 2; at < window; at++) {
                int triple = triple(phrase.charAt(at - 2), phrase.charAt(at - 1), phrase.charAt(at));
                skips[triple] = (byte) Math.min(skips[triple], window - 1 - at);
            }
        }
    }

    boolean anyIn(byte[] bytes) {
        int last = window - 1;
        while (last < bytes.length) {
            int skip = skips[triple(bytes[last - 2], bytes[last - 1], bytes[last])];
            if (skip == 0 && anyStartsAt(bytes, last + 1 - window)) {
                return true;
            }
            last += Math.max(skip, 1);
        }
        return false;
    }

    private boolean anyStartsAt(byte[] bytes, int start) {
        for (String phrase : phrases) {
            int same = 0;
            while (same < phrase.length()
                    && start + same < bytes.length
                    && lowerCase(bytes[start + same]) == phrase.charAt(same)) {
                same++;
            }
            if (same == phrase.length()) {
                return true;
            }
        }
        return false;
    }

    /** A letter's five lowest bits are the same in either case. */
    private static int triple(int first, int second, int third) {
        return ((first & 31) << 10) | ((second & 31) << 5) | (third & 31);
    }

    private static int lowerCase(byte letter) {
        return letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter;
    }
}
