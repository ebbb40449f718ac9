package io.pricemill.publisher.images;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import io.micrometer.core.instrument.simple.SimpleMeterRegistry;
import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.publisher.images.store.BucketStore;
import io.pricemill.publisher.images.store.ImageFile;
import io.pricemill.publisher.locks.PublisherLock;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.testkit.TestTables;
import java.awt.Color;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import software.amazon.awssdk.core.sync.RequestBody;
import software.amazon.awssdk.services.s3.model.HeadObjectResponse;

/** Storing, backfill and prune against a real S3 server. */
class BucketTest extends ImageFixture {
    @AutoClose
    private static S3Server server;

    @AutoClose
    private final LoopbackServer gateway = new LoopbackServer();

    private final List<String> notes = new CopyOnWriteArrayList<>();
    private ImageSettings.Bucket bucket;

    @BeforeAll
    static void startServer(@TempDir Path folder) throws IOException {
        server = new S3Server(folder);
    }

    @BeforeEach
    void useANewBucket() throws IOException {
        bucket = server.newBucket();
        start(bucket);
        Files.createDirectories(data.resolve("site.builds"));
    }

    @Test
    void anImageIsStoredWithItsHeadersUnderThePrefix() {
        release("a");
        store("a", Color.RED);

        assertThat(shownFor(0)).contains("https://img.example/prices/" + nameShownFor(0));
        assertThat(head(nameShownFor(0)))
                .returns("image/webp", HeadObjectResponse::contentType)
                .returns("public, max-age=31536000, immutable", HeadObjectResponse::cacheControl);
    }

    @Test
    void aWrongKeyOrBucketShowsAtTheStartAndErasesNothing() {
        release("a");
        store("a", Color.RED);
        var wrongKey = new ImageSettings.Bucket(
                bucket.endpoint(), "auto", bucket.name(), "", bucket.accessKey(), "wrong-secret");

        assertThatThrownBy(() -> start(wrongKey))
                .hasMessageContainingAll("403", "Check the keys")
                .hasNoCause()
                .message()
                .doesNotContain("wrong-secret", bucket.accessKey());
        assertThatThrownBy(() -> start(server.bucket("absent"))).hasMessageContainingAll("404", "images.s3.bucket");
        assertThat(shownFor(0)).isPresent();
    }

    @Test
    void backfillRepairsOnlyWhatIsWrongAndLosesNothing() throws InterruptedException {
        store.put(name(0), new byte[] {1});
        IntStream.rangeClosed(1, 12).forEach(number -> putBare(name(number)));
        putBare("logo.png");
        String contentBefore = head(name(1)).eTag();

        assertThat(backfill(bucket)).isEqualTo(new Backfill.Counts(12, 1, 0));

        assertThat(head(name(1)))
                .returns("image/webp", HeadObjectResponse::contentType)
                .returns(ImageFile.CACHE_CONTROL, HeadObjectResponse::cacheControl)
                .returns(Map.of("owner", "ops"), HeadObjectResponse::metadata)
                .returns(contentBefore, HeadObjectResponse::eTag);
        assertThat(head("logo.png").cacheControl()).isEqualTo("no-store");
        assertThat(backfill(bucket)).isEqualTo(new Backfill.Counts(0, 13, 0));
    }

    @Test
    void backfillStopsAfterAProbeThatIsRefused() throws InterruptedException {
        IntStream.range(0, 5).forEach(number -> putBare(name(number)));

        assertThat(backfill(through(request -> request.method().equals("PUT"), Response.status(403))))
                .isEqualTo(new Backfill.Counts(0, 0, 1));
        assertThat(gateway.requests())
                .filteredOn(request -> request.method().equals("PUT"))
                .hasSize(1);
        assertThat(notes).contains("The probe failed, so the other 4 were left as they are.");
    }

    @Test
    void backfillNoticesAServiceThatOnlySaysItChangedTheHeaders() throws InterruptedException {
        IntStream.range(0, 5).forEach(number -> putBare(name(number)));
        Response copied = Response.of(200, "application/xml", "<CopyObjectResult/>".getBytes(UTF_8));

        assertThat(backfill(through(request -> request.method().equals("PUT"), copied)))
                .isEqualTo(new Backfill.Counts(0, 0, 1));
        assertThat(notes).anyMatch(note -> note.contains("does not return them"));
    }

    @Test
    void backfillGoesOnPastAFailureAndTheNextRunFinishes() throws InterruptedException {
        IntStream.range(0, 5).forEach(number -> putBare(name(number)));

        assertThat(backfill(through(request -> request.path().endsWith(name(2)), Response.status(403))))
                .isEqualTo(new Backfill.Counts(4, 0, 1));
        assertThat(backfill(bucket)).isEqualTo(new Backfill.Counts(1, 4, 0));
    }

    @Test
    void aListGoesOnPastItsFirstPage() {
        IntStream.rangeClosed(0, 1000).parallel().forEach(number -> store.put(name(number), new byte[] {1}));

        assertThat(store.names()).hasSize(1001);
    }

    @Test
    void pruneDeletesOnlyItsOwnImagesThatNoOfferAndNoBuildShows() throws IOException {
        release("shared", "shared", "blanked", "built", "unused");
        store("shared", Color.RED);
        store("blanked", Color.GREEN);
        store("built", Color.BLUE);
        store("unused", Color.PINK);
        List<String> names = Stream.of(0, 2, 3, 4).map(this::nameShownFor).toList();
        Path previous = Files.createDirectories(data.resolve("site.builds/previous/data"));
        Files.writeString(
                previous.resolve("0.json"), "{\"image\":\"" + shownFor(3).orElseThrow() + "\"}");
        release("shared", "shared", null);
        putBare(name(7));
        putBare("logo.png");

        Pruning.Survey survey = pruning(bucket).survey(data.resolve("site"));

        assertThat(survey.images())
                .containsExactlyInAnyOrder(
                        new Pruning.Use(names.get(0), 2, false),
                        new Pruning.Use(names.get(1), 1, false),
                        new Pruning.Use(names.get(2), 0, true),
                        new Pruning.Use(names.get(3), 0, false));
        assertThat(survey.foreign()).isEqualTo(2);
        assertThat(store.names()).hasSize(6);

        assertThat(pruning(bucket).delete(survey, () -> {}).deleted()).containsExactly(names.get(3));
        assertThat(store.names()).hasSize(5).doesNotContain(names.get(3));
        assertThat(storing.needsPublication()).isFalse();

        ordered();
        release("unused");
        assertThat(ordered()).containsExactly("unused");
    }

    @Test
    void pruneSparesAnImageThatIsBeingStoredAgain() throws Exception {
        Pruning.Survey survey = surveyWithOneUnused();
        release("moved");
        deliver("moved", picture(Color.RED));
        var result = new CompletableFuture<Pruning.Result>();

        PublisherLock.IMAGES.holding(database, () -> {
            result.completeAsync(() -> pruning(bucket).delete(survey, () -> {}));
            await().until(() -> !TestTables.query(address, "select pid from pg_locks where not granted")
                    .isEmpty());
            new Converter(store, log, jdbc, new ImageMeters(new SimpleMeterRegistry()), clock).convertBatch();
        });

        assertThat(result.get().deleted()).isEmpty();
        assertThat(store.names()).containsExactly(nameShownFor(0));
    }

    @Test
    void aDeletionThatFailsIsReportedAndMadeNextTime() {
        Pruning.Survey survey = surveyWithOneUnused();

        Pruning.Result refused =
                pruning(through(request -> true, Response.status(403))).delete(survey, () -> {});

        assertThat(refused.failures()).singleElement().asString().contains("Cannot delete", "403");
        Pruning again = pruning(bucket);
        assertThat(again.delete(again.survey(data.resolve("site")), () -> {}).deleted())
                .hasSize(1);
        assertThat(store.names()).isEmpty();
    }

    @Test
    void pruneRefusesWhereItCannotSeeTheBuilds() {
        surveyWithOneUnused();

        assertThatThrownBy(() -> pruning(bucket).survey(data.resolve("another-machine/site")))
                .hasMessageContaining("nothing was deleted");
    }

    private Pruning.Survey surveyWithOneUnused() {
        release("a");
        store("a", Color.RED);
        release();
        Pruning.Survey survey = pruning(bucket).survey(data.resolve("site"));
        assertThat(survey.unused()).hasSize(1);
        return survey;
    }

    private Pruning pruning(ImageSettings.Bucket place) {
        return new Pruning(new BucketStore(place), database, clock);
    }

    private Backfill.Counts backfill(ImageSettings.Bucket place) throws InterruptedException {
        try (var objects = new BucketStore(place)) {
            return Backfill.run(objects, notes::add);
        }
    }

    /** The bucket, behind a gateway that answers some requests itself. */
    private ImageSettings.Bucket through(Predicate<Request> intercepted, Response answer) {
        gateway.serve(request -> intercepted.test(request) ? answer : server.forward(request));
        return new ImageSettings.Bucket(
                gateway.url(), bucket.region(), bucket.name(), bucket.prefix(), bucket.accessKey(), bucket.secretKey());
    }

    private void putBare(String name) {
        server.client()
                .putObject(
                        put -> put.bucket(bucket.name())
                                .key(bucket.prefix() + name)
                                .cacheControl("no-store")
                                .metadata(Map.of("owner", "ops")),
                        RequestBody.fromString(name));
    }

    private HeadObjectResponse head(String name) {
        return server.client().headObject(head -> head.bucket(bucket.name()).key(bucket.prefix() + name));
    }

    private static String name(int number) {
        return "%032x.webp".formatted(number);
    }
}
