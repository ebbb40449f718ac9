package io.pricemill.kit.broker;

import io.pricemill.model.Service;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.kafka.config.TopicBuilder;

/** Every topic, declared once. On the broker each name follows the installation's prefix. */
public final class Topics {
    public static final String PAGES = "pages";
    public static final String IMAGES = "images";
    public static final String HEARTBEATS = "heartbeats";

    private static final int PAGE_PARTITIONS = 6;
    public static final Duration PAGES_KEPT = Duration.ofDays(3);
    private static final Duration IMAGES_KEPT = Duration.ofDays(1);
    private static final int IMAGE_BYTES_KEPT = 512 << 20;
    private static final Duration HEARTBEATS_KEPT = Duration.ofHours(1);

    private Topics() {}

    public static String eventsOf(Service service) {
        return "events." + service.code();
    }

    static List<NewTopic> all(String prefix) {
        List<NewTopic> topics = new ArrayList<>();
        topics.add(TopicBuilder.name(prefix + PAGES)
                .partitions(PAGE_PARTITIONS)
                .configs(keptFor(PAGES_KEPT))
                .build());
        topics.add(TopicBuilder.name(prefix + HEARTBEATS)
                .partitions(1)
                .configs(keptFor(HEARTBEATS_KEPT))
                .build());
        topics.add(TopicBuilder.name(prefix + IMAGES)
                .partitions(1)
                .configs(keptFor(IMAGES_KEPT))
                .config(TopicConfig.RETENTION_BYTES_CONFIG, Integer.toString(IMAGE_BYTES_KEPT))
                .config(TopicConfig.SEGMENT_BYTES_CONFIG, Integer.toString(IMAGE_BYTES_KEPT / 4))
                .build());
        for (Service service : Service.values()) {
            // Synced at every write: what a power cut takes from a lone broker makes the relay resend everything.
            topics.add(TopicBuilder.name(prefix + eventsOf(service))
                    .partitions(1)
                    .config(TopicConfig.RETENTION_MS_CONFIG, "-1")
                    .config(TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG, "1")
                    .build());
        }
        return topics;
    }

    /** Only closed segments expire, so they are closed well within the retention time. */
    private static Map<String, String> keptFor(Duration time) {
        return Map.of(
                TopicConfig.RETENTION_MS_CONFIG, Long.toString(time.toMillis()),
                TopicConfig.SEGMENT_MS_CONFIG, Long.toString(time.dividedBy(3).toMillis()));
    }
}
