package io.pricemill.collector.images;

import io.pricemill.collector.crawling.Crawler;
import io.pricemill.kit.broker.Broker;
import io.pricemill.kit.broker.Topics;
import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.ImageParts;
import io.pricemill.kit.consuming.Inbox;
import io.pricemill.kit.consuming.Subscription;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.StoresImages;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.work.Troubles;
import io.pricemill.model.Service;
import io.pricemill.model.events.PublisherEvent.ImagesWanted;
import io.pricemill.model.images.ImagePart;
import java.time.Clock;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The collector's part in storing images. */
@Configuration(proxyBeanMethods = false)
@Conditional(StoresImages.class)
class ImageLaneConfiguration {
    @Bean
    ImageQueue imageQueue(JdbcClient jdbc, Instance instance) {
        return new ImageQueue(jdbc, instance.name());
    }

    @Bean
    Subscription fromPublisher(Inbox inbox, ImageQueue queue) {
        return inbox.from(Service.PUBLISHER).on(ImagesWanted.class, queue::add);
    }

    /** One part at a time, so that images never fill the producer's buffer ahead of pages. */
    @Bean
    Courier courier(Broker broker) {
        return (url, image) -> {
            for (ImagePart part : ImageParts.split(url, image)) {
                broker.await(broker.send(Topics.IMAGES, url, Binary.write(part)));
            }
        };
    }

    @Bean
    ImageLane imageLane(
            ImageQueue queue, Crawler crawler, Courier courier, LiveSettings settings, Clock clock, Troubles troubles) {
        return new ImageLane(queue, crawler, courier, settings, clock, troubles);
    }
}
