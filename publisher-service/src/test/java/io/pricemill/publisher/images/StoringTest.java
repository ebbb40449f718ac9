package io.pricemill.publisher.images;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.pricemill.kit.codec.ImageParts;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.settings.SiteSettings;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.Event;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImageFault;
import io.pricemill.publisher.images.store.ImageFile;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.simulator.shops.Pictures;
import io.pricemill.testkit.TestTables;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class StoringTest extends ImageFixture {
    private static final FetchedImage BUSY = new FetchedImage.Failed(ImageFault.UNAVAILABLE, "answered 503");
    private static final String[] VIEWS = {
        "publisher.image_sources", "publisher.image_files", "publisher.offer_images", "publisher.image_news"
    };

    private Path folder;

    @BeforeEach
    void useAFolder() {
        folder = data.resolve("images");
        start(new ImageSettings.Folder(folder));
    }

    @Test
    void aFolderThatWouldExposeTheDatabaseOrBeReplacedWithTheSiteIsRefused() {
        assertThatThrownBy(() -> openStoreIn(data)).hasMessageContaining("holds the data folder");
        assertThatThrownBy(() -> openStoreIn(data.resolve("site.builds/images")))
                .hasMessageContaining("inside the site");
        assertThat(openStoreIn(folder).names()).isEmpty();
    }

    @Test
    void anAddressIsOrderedOnceAndEqualPicturesShareAFile() throws IOException {
        release("a", "a", "b", null);
        assertThat(ordered()).containsExactlyInAnyOrder("a", "b");

        store("a", Color.RED);
        store("b", Color.RED);
        release("a", "a", "b", null, "a");

        assertThat(ordered()).isEmpty();
        String name = nameShownFor(0);
        assertThat(store.names()).containsExactly(name);
        assertThat(name).isEqualTo(ImageFile.nameOf(Files.readAllBytes(folder.resolve(name))));
        assertThat(Stream.of(1, 2, 4).map(this::shownFor)).containsOnly(Optional.of("https://img.example/" + name));
        assertThat(shownFor(3)).isEmpty();
    }

    @Test
    void anOfferKeepsItsImageUntilANewOneIsStored() {
        release("a");
        store("a", Color.RED);
        Optional<String> first = shownFor(0);

        release((String) null);
        assertThat(shownFor(0)).isPresent().isEqualTo(first);

        release("b");
        deliver("b", BUSY);
        storing.run();
        assertThat(shownFor(0)).isEqualTo(first);

        release("b");
        store("b", Color.BLUE);
        assertThat(shownFor(0)).isPresent().isNotEqualTo(first);
    }

    @Test
    void aPassingFailureIsTriedAfterTheNextReleaseAndACorruptImageMuchLater() {
        release("busy", "corrupt", "x".repeat(3000));
        assertThat(ordered()).hasSize(2);
        deliver("busy", BUSY);
        deliver("corrupt", new FetchedImage.Received(new byte[100]));
        storing.run();
        planner.searchAfresh();

        assertThat(storing.isFinished()).isTrue();
        assertThat(storing.census(settings).skipped())
                .extracting(ImageCensus.Skip::fault, ImageCensus.Skip::images)
                .containsExactly(
                        tuple(ImageFault.CORRUPT, 1), tuple(ImageFault.OVERSIZED, 1), tuple(ImageFault.UNAVAILABLE, 1));

        release("busy", "corrupt");
        assertThat(ordered()).containsExactly("busy");
        deliver("busy", BUSY);
        storing.run();
        release("busy", "corrupt");
        assertThat(ordered()).isEmpty();

        clock.advance(Duration.ofDays(7));
        planner.run();
        assertThat(ordered()).containsExactlyInAnyOrder("busy", "corrupt");
    }

    @Test
    void aShopInTroubleIsAskedForOneWindowARelease() {
        String[] many = IntStream.range(0, 2 * Orders.WINDOW)
                .mapToObj(Integer::toString)
                .toArray(String[]::new);
        release(many);
        List<String> first = ordered();
        first.forEach(url -> deliver(url, BUSY));
        storing.run();

        assertThat(first).hasSize(Orders.WINDOW);
        assertThat(storing.isFinished()).isTrue();

        release(many);
        assertThat(ordered()).hasSize(Orders.WINDOW).doesNotContainAnyElementsOf(first);
    }

    @Test
    void anImageThatLostAPartIsOrderedAgain() {
        byte[] noise = new byte[2_000_000];
        new Random(1).nextBytes(noise);
        byte[] picture = Pictures.bottle("png", 60, 80, Color.RED);
        System.arraycopy(picture, 0, noise, 0, picture.length);
        release("a");
        ordered();

        ImageParts.split("a", new FetchedImage.Received(noise)).stream().skip(1).forEach(new Deliveries(jdbc)::add);
        storing.run();
        clock.advance(Duration.ofHours(6));
        planner.run();
        assertThat(ordered()).containsExactly("a");

        deliver("a", new FetchedImage.Received(noise));
        storing.run();
        assertThat(shownFor(0)).isPresent();
        assertThat(TestTables.rows(address, "publisher.image_parts")).isEmpty();
    }

    @Test
    void whileTheStoreFailsImagesWaitAndAreNotFetchedAgain() throws IOException {
        release("a");
        ordered();
        Files.createFile(folder);

        assertThatThrownBy(() -> store("a", Color.RED)).isInstanceOf(OperatorException.class);
        assertThat(storing.problem()).get().asString().contains("Cannot write to the folder", "images.folder");
        clock.advance(Duration.ofHours(7));
        assertThat(storing.isFinished()).isFalse();
        planner.run();

        Files.delete(folder);
        storing.run();
        assertThat(shownFor(0)).isPresent();
        assertThat(storing.problem()).isEmpty();
        assertThat(ordered()).isEmpty();
    }

    @Test
    void anImageThatKeepsEndingTheProcessIsSkipped() {
        release("a");
        deliver("a", picture(Color.RED));
        var deliveries = new Deliveries(jdbc);
        deliveries.beginDecoding(deliveries.oldest(1).get(0));
        deliveries.beginDecoding(deliveries.oldest(1).get(0));

        storing.run();

        assertThat(storing.census(settings).skipped())
                .extracting(ImageCensus.Skip::fault)
                .containsExactly(ImageFault.CORRUPT);
    }

    @Test
    void anEmptyStoreIsFilledAgainAndMakesNoOfferForgetItsImage() {
        release("a", "b");
        store("a", Color.RED);
        store("b", Color.BLUE);
        release("a", null);
        Optional<String> kept = shownFor(1);
        ordered();

        start(new ImageSettings.Folder(data.resolve("elsewhere")));
        planner.run();
        assertThat(shownFor(1)).isEmpty();
        assertThat(ordered()).containsExactly("a");

        start(new ImageSettings.Folder(folder));
        assertThat(shownFor(1)).isPresent().isEqualTo(kept);
    }

    @Test
    void newImagesShareAPublicationAtTheEndOrEveryHalfHour() {
        release("a", "b", "c", "d");
        store("a", Color.RED);
        planner.run();
        store("b", Color.BLUE);
        planner.run();
        assertThat(publicationsForImages()).isZero();

        clock.advance(Duration.ofMinutes(31));
        planner.run();
        store("c", Color.GREEN);
        planner.run();
        assertThat(publicationsForImages()).isOne();

        store("d", Color.PINK);
        planner.run();
        planner.run();
        assertThat(publicationsForImages()).isEqualTo(2);
    }

    @Test
    void replayingTheEventsGivesTheSameViews() {
        release("a", "b", "c");
        deliver("b", BUSY);
        store("a", Color.RED);
        List<String> before = TestTables.rows(address, VIEWS);

        TestTables.truncate(address, VIEWS);
        log.replay(new ImageViews(jdbc));

        assertThat(TestTables.rows(address, VIEWS)).hasSize(6).isEqualTo(before);
    }

    private ImageStore openStoreIn(Path place) {
        var site = new SiteSettings("Prices", null, "en", null, null, Duration.ZERO);
        var images = new ImageSettings(new ImageSettings.Folder(place), null, Duration.ZERO);
        var configured = new Settings("", null, site, images, null, null, List.of(), null);
        return new ImagesConfiguration().imageStore(new Installation(configured, null, null, data, clock, null, null));
    }

    private long publicationsForImages() {
        return log.read("site", Event.class).stream()
                .filter(RefreshWanted.class::isInstance)
                .count();
    }
}
