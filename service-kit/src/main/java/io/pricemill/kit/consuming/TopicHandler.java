package io.pricemill.kit.consuming;

import java.util.List;

/** Handles one topic's records inside the service's transaction. A record may come more than once. */
public interface TopicHandler {
    String topic();

    /** Throwing rolls back the whole batch; the record at fault is then found and parked. */
    void handle(List<byte[]> records);
}
