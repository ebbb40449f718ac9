package io.pricemill.kit.broker;

/**
 * Where a topic of one partition ends.
 *
 * @param topicId changes when the topic is created anew
 * @param offset the one that its next record gets
 */
public record TopicEnd(String topicId, long offset) {

    /** Whether the topic can still hold all that it held when it ended at {@code earlier}. */
    public boolean continues(TopicEnd earlier) {
        return topicId.equals(earlier.topicId) && offset >= earlier.offset;
    }
}
