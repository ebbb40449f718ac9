package io.pricemill.platforms.markup.visible;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A costly test of short texts that remembers its latest answers, because a shop repeats its menus and labels on every
 * page. Threads share it without a lock: a verdict is immutable, and a lost one is only worked out again.
 */
final class Verdicts implements Predicate<String> {
    private static final int SLOTS = 4096;
    private static final int LONGEST_KEPT = 100;

    private final Predicate<String> judge;
    private final @Nullable Verdict[] latest = new Verdict[SLOTS];

    private record Verdict(String text, boolean holds) {}

    /** The answer of {@code judge} must depend on the text alone. */
    Verdicts(Predicate<String> judge) {
        this.judge = judge;
    }

    @Override
    public boolean test(String text) {
        if (text.length() > LONGEST_KEPT) {
            return judge.test(text);
        }
        int slot = text.hashCode() & (SLOTS - 1);
        Verdict verdict = latest[slot];
        if (verdict == null || !verdict.text().equals(text)) {
            verdict = new Verdict(text, judge.test(text));
            latest[slot] = verdict;
        }
        return verdict.holds();
    }
}
