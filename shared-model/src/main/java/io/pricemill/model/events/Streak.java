package io.pricemill.model.events;

/**
 * Complete held runs in a row that agree with each other.
 *
 * @param lowest the lowest of their counts
 * @param highest the highest of their counts
 * @param needed how many are accepted without the operator; 0 if no number is
 */
public record Streak(int runs, int lowest, int highest, int needed) {
    public boolean suffices() {
        return needed > 0 && runs >= needed;
    }
}
