package io.pricemill.acceptance.faults.injecting;

import io.pricemill.acceptance.compose.Stack;
import io.pricemill.acceptance.compose.Stack.Replica;
import io.pricemill.acceptance.support.Web;
import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Kills and freezes the processes of a {@link Stack}. */
final class Processes {
    private static final Duration TIME_TO_AIM = Duration.ofSeconds(2);
    private static final Duration BETWEEN_AIMS = Duration.ofMillis(5);

    private record Copy(Service service, int port, Victim victim) {}

    private final Stack stack;
    private final JdbcClient jdbc;
    private final List<Copy> copies;
    private final Victim broker;
    private final Victim database;

    Processes(Stack stack, JdbcClient jdbc, Wire wire) {
        this.stack = stack;
        this.jdbc = jdbc;
        copies = stack.replicas().stream().map(this::copy).toList();
        broker = new Victim("broker", stack.kafka()::program, stack.kafka()::start, wire::answers);
        database = new Victim("database", stack.postgres()::program, stack.postgres()::start, this::databaseAnswers);
    }

    Victim broker() {
        return broker;
    }

    Victim database() {
        return database;
    }

    Victim anyService(Random random) {
        return copies.get(random.nextInt(copies.size())).victim();
    }

    /** A service's instance is named after its host and port. */
    Victim named(String instance) {
        return copies.stream()
                .filter(copy -> instance.endsWith("-" + copy.port()))
                .findFirst()
                .orElseThrow()
                .victim();
    }

    /** Aims at a moment when the service has written in a transaction, since a moment by chance finds it idle. */
    void kill(Service service, Random random, Step whileDead) throws Exception {
        List<Copy> candidates =
                copies.stream().filter(copy -> copy.service() == service).toList();
        Step aim = () -> Waits.within(TIME_TO_AIM, BETWEEN_AIMS, () -> isWriting(service));
        candidates.get(random.nextInt(candidates.size())).victim().kill(aim, whileDead);
    }

    void requireAllAlive() {
        Stream.concat(copies.stream().map(Copy::victim), Stream.of(broker, database))
                .forEach(Victim::alive);
    }

    private boolean isWriting(Service service) {
        return jdbc.sql("select count(backend_xid) > 0 from pg_stat_activity where application_name = ?")
                .param(Database.clientName(service))
                .query(Boolean.class)
                .single();
    }

    private boolean databaseAnswers() {
        return jdbc.sql("select true").query(Boolean.class).single();
    }

    private Copy copy(Replica first) {
        var newest = new AtomicReference<>(first);
        var victim = new Victim(
                first.service().code(),
                () -> newest.get().program(),
                () -> newest.set(stack.restart(newest.get())),
                () -> Web.get(first.url() + "/actuator/health").contains("UP"));
        return new Copy(first.service(), first.port(), victim);
    }
}
