package io.pricemill.publisher.images;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.consuming.Listeners;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.StoresImages;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.images.store.ImageStore;
import java.nio.file.Path;
import java.time.Clock;
import javax.sql.DataSource;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Conditional;
import org.springframework.context.annotation.Configuration;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.kafka.listener.MessageListenerContainer;

/** The publisher's part in storing images. */
@Configuration(proxyBeanMethods = false)
@Conditional(StoresImages.class)
class ImagesConfiguration {
    @Bean
    ImageStore imageStore(Installation installation) {
        ImageSettings settings = requireNonNull(installation.settings().images());
        Path site = installation.siteFolder().toAbsolutePath().normalize();
        if (settings.folder()
                .filter(folder -> folder.startsWith(site) || folder.startsWith(new FolderTarget(site).buildsFolder()))
                .isPresent()) {
            throw new UsageException(
                    "images.folder is inside the site, which each deploy replaces. Put it beside " + site + ".");
        }
        Path data = installation.data().toAbsolutePath().normalize();
        if (settings.folder().filter(data::startsWith).isPresent()) {
            throw new UsageException("images.folder holds the data folder, and all that is in it becomes public."
                    + " Give the images a folder of their own, such as " + data.resolve("images") + ".");
        }
        return ImageStore.of(settings);
    }

    @Bean
    MessageListenerContainer imageListener(Listeners listeners, JdbcClient jdbc) {
        return listeners.forImages(new Deliveries(jdbc)::add);
    }

    @Bean
    ImagePlanner imagePlanner(Installation installation, DataSource database, EventLog log) {
        return new ImagePlanner(installation, database, log);
    }

    @Bean
    ImageJob imageJob(ImagePlanner planner, DataSource database, LiveSettings settings, EventLog log, Clock clock) {
        return new ImageJob(planner, () -> ImageCensus.of(database, settings.current()), log, clock);
    }

    @Bean
    Storing storing(
            ImageStore store,
            DataSource database,
            EventLog log,
            ImagePlanner planner,
            ImageMeters meters,
            Clock clock) {
        return new Storing(store, database, log, planner, meters, clock);
    }
}
