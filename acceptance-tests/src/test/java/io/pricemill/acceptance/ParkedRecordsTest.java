package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;
import static org.awaitility.Awaitility.await;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.monitor.jobs.Job;
import io.pricemill.monitor.jobs.Jobs;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.watch.InstanceStatus;
import io.pricemill.monitor.watch.Instances;
import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import io.pricemill.testkit.TestServers;
import io.pricemill.testkit.TestTables;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.jdbc.core.simple.JdbcClient;

/** One shop's release cannot be stored while another shop is still being crawled. */
class ParkedRecordsTest {
    @AutoClose
    private final FakeDiscord discord = new FakeDiscord();

    @AutoClose
    private final SimulatedShop alder = SimulatedShop.shopify(Items.numbered(3));

    @AutoClose
    private final SimulatedShop birch = SimulatedShop.shopify(Items.numbered(3));

    private final DatabaseAddress database = TestServers.newDatabase();

    @AutoClose
    private final HikariDataSource monitorSchema = Database.connect(database, Service.MONITOR, "test");

    private final JdbcClient jdbc = JdbcClient.create(monitorSchema);
    private final Jobs jobs = new Jobs(jdbc, Clock.systemUTC());
    private final Instances instances = new Instances(jdbc, Clock.systemUTC());
    private final CountDownLatch alderMayAnswer = new CountDownLatch(1);

    @Test
    void theyAreListedAndRetriedAndOneThatStaysFailsTheRunAfterEveryShopHasFinished(@TempDir Path folder)
            throws Exception {
        Stream.of(Service.MONITOR, Service.MATCHER).forEach(service -> Database.migrate(monitorSchema, service));
        TestTables.query(database, "alter table matcher.shops add constraint no_birch check (shop <> 'birch')");
        alder.intercept(request -> {
            await().atMost(Program.PATIENCE).until(() -> alderMayAnswer.getCount() == 0);
            return Optional.empty();
        });
        var operator = new Operator(folder).withServers(database, TestServers.broker());
        operator.configure(discord, "", Operator.shop("alder", alder, "timeout: 3m"), Operator.shop("birch", birch));

        try (Program run = operator.types("run", "--once")) {
            await().atMost(Program.PATIENCE).until(() -> new Parked(jdbc).total() == 1);
            assertThat(operator.types("parked").exitsWith(0).out())
                    .containsPattern("matcher +shop/birch +run-released from the validator");
            await().atMost(Program.PATIENCE).untilAsserted(() -> {
                assertThat(instances.all()).extracting(InstanceStatus::service).containsExactly(Service.values());
                assertThat(jobs.unfinished())
                        .extracting(job ->
                                job.what() + ", " + job.progress().words().split(":", -1)[0])
                        .containsExactlyInAnyOrder("Crawl alder, crawling", "Crawl birch, being matched");
            });

            TestTables.query(database, "alter table matcher.shops drop constraint no_birch");
            assertThat(operator.types("parked", "retry").exitsWith(0).out()).contains("Nothing is parked");
            TestTables.query(
                    database,
                    "insert into validator.parked (topic, key, payload, reason) values ('pages', 'cedar', 'junk', 'junk')");
            alderMayAnswer.countDown();

            assertThat(run.exitsWith(1).err()).contains("Parked records: 1");
            assertThat(run.out()).containsPattern("alder +1 +released").containsPattern("birch +2 +released");
        }
        assertThat(jobs.recent(1)).extracting(Job::kind, Job::outcome).containsExactly(tuple("publish", "done"));
        assertThat(instances.all()).as("a clean stop is no failure").isEmpty();
    }
}
