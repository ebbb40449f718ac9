package io.pricemill.publisher.publishing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.events.PublisherEvent;
import io.pricemill.model.events.PublisherEvent.Coverage;
import io.pricemill.model.events.PublisherEvent.Novelty;
import io.pricemill.model.events.PublisherEvent.PublicationFailed;
import io.pricemill.model.events.PublisherEvent.PublicationWanted;
import io.pricemill.model.events.PublisherEvent.RefreshWanted;
import io.pricemill.model.events.PublisherEvent.RollbackWanted;
import io.pricemill.model.events.PublisherEvent.SitePublished;
import io.pricemill.model.events.PublisherEvent.SiteRestored;
import io.pricemill.model.events.PublisherEvent.Step;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.testkit.TestServers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

class RollbackTest {
    @AutoClose
    private final HikariDataSource database = Database.connect(TestServers.newDatabase(), Service.PUBLISHER, "test");

    private final JdbcClient jdbc = JdbcClient.create(database);
    private final Backlog backlog = new Backlog(jdbc);
    private final EventLog log = new EventLog(Service.PUBLISHER, database, backlog, Clock.systemUTC());

    @TempDir
    Path data;

    @Test
    void stepsBackThroughGoodBuildsOnlyAndNeverForward() throws IOException {
        Database.migrate(database, Service.PUBLISHER);
        publish("first", true);
        assertThatThrownBy(this::target).hasMessageContaining("no earlier build");
        publish("second", true);
        assertThat(target()).isEqualTo("first");

        for (String build : List.of("bad1", "bad2", "bad3")) {
            publish(build, false);
        }
        assertThat(rollBack(true)).isEqualTo("second");
        assertThat(backlog.waiting()).as("the failed publication is dropped").isEmpty();
        assertThat(rollBack(false)).isEqualTo("first");
        assertThat(rollBack(true)).isEqualTo("first");
        assertThatThrownBy(this::target).hasMessageContaining("no earlier build");

        publish("third", true);
        assertThat(target()).isEqualTo("first");
        Files.delete(data.resolve("site.builds/first"));
        assertThatThrownBy(this::target).hasMessageContaining("is gone");
    }

    @Test
    void buildsOfTheSamePricesDoNotPushOutThePricesBefore() throws IOException {
        Database.migrate(database, Service.PUBLISHER);
        publish("right", true);
        publish("wrong", true);

        publish(new PublicationWanted(1L), "wrong-on-request", true);
        publish(new RefreshWanted(Novelty.IMAGES), "wrong-with-images", true);
        publish(new RefreshWanted(Novelty.RATES), "wrong-with-rates", true);

        assertThat(rollBack(true)).isEqualTo("right");
    }

    @Test
    void aRollbackOutlastsNewImagesAndRatesAndIsWhatTheNextOneReturnsTo() throws IOException {
        Database.migrate(database, Service.PUBLISHER);
        publish("first", true);
        publish("second", true);
        publish("bad", false);
        rollBack(true);

        log.append(new RefreshWanted(Novelty.RATES));
        log.append(new RefreshWanted(Novelty.IMAGES));
        assertThat(backlog.waiting()).isEmpty();

        publish(new PublicationWanted(2L), "bad-again", true);
        assertThat(target()).isEqualTo("second");
    }

    @Test
    void aNewerPublicationReplacesARollbackThatIsStillWaiting() {
        Database.migrate(database, Service.PUBLISHER);
        log.append(new RollbackWanted(1, "first"));
        log.append(new PublicationWanted(null));

        assertThat(backlog.waiting()).contains(new Backlog.Waiting(new Coverage(2, 1), true, null));
    }

    @Test
    void aBuildMayAnswerLaterWishesButNotOnesThatFollowNewImagesOrARollback() {
        Database.migrate(database, Service.PUBLISHER);
        log.append(new PublicationWanted(null));
        long started = backlog.position();
        log.append(new PublicationWanted(1L));
        assertThat(backlog.coverageIfOnlyWantedSince(started)).contains(new Coverage(2, 1));

        for (PublisherEvent other : List.of(new RefreshWanted(Novelty.IMAGES), new RollbackWanted(2, "first"))) {
            started = backlog.position();
            log.append(other);
            log.append(new PublicationWanted(null));
            assertThat(backlog.coverageIfOnlyWantedSince(started)).isEmpty();
        }
    }

    @Test
    void buildsFromBeforeAnUpgradeCount() {
        Flyway.configure()
                .dataSource(database)
                .schemas("publisher")
                .locations("classpath:db/kit", "classpath:db/publisher")
                .target("5")
                .load()
                .migrate();
        var oldLog = new EventLog(Service.PUBLISHER, database, event -> {}, Clock.systemUTC());
        jdbc.sql("insert into site default values").update();
        List.of("a", "b", "c").forEach(build -> oldLog.append(new SitePublished(build, new Coverage(0, 0))));
        oldLog.append(new PublicationFailed("d", new Coverage(0, 0), Step.DEPLOY, "no room"));

        Database.migrate(database, Service.PUBLISHER);

        assertThat(backlog.goodBuilds()).isEqualTo(new GoodBuilds("c", "b"));
    }

    private void publish(String build, boolean passes) throws IOException {
        publish(new PublicationWanted(null), build, passes);
    }

    private void publish(PublisherEvent cause, String build, boolean passes) throws IOException {
        log.append(cause);
        builds().stage(build);
        builds().activate(build);
        log.append(passes ? new SitePublished(build, covers()) : failure(build));
    }

    private String rollBack(boolean passes) throws IOException {
        String build = target();
        log.append(new RollbackWanted(1, build));
        builds().activate(build);
        log.append(passes ? new SiteRestored(build, covers()) : failure(build));
        return build;
    }

    private PublicationFailed failure(String build) {
        return new PublicationFailed(build, covers(), Step.LIVE_CHECK, "the site stays old");
    }

    private Coverage covers() {
        return backlog.waiting().orElseThrow().coverage();
    }

    private FolderTarget builds() {
        return new FolderTarget(data.resolve("site"), backlog.goodBuilds().names());
    }

    private String target() throws IOException {
        return Rollback.target(database, data.resolve("site"));
    }
}
