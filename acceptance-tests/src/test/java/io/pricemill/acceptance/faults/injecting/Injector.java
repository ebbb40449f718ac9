package io.pricemill.acceptance.faults.injecting;

import io.pricemill.acceptance.compose.Stack;
import io.pricemill.acceptance.faults.checking.Evidence.Relayed;
import io.pricemill.acceptance.faults.market.Market;
import io.pricemill.acceptance.faults.market.Mischief;
import io.pricemill.acceptance.faults.market.Trap;
import io.pricemill.acceptance.support.Program;
import io.pricemill.model.Service;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Carries out faults on a running stack. */
public final class Injector {
    private final Stack stack;
    private final JdbcClient jdbc;
    private final Market market;
    private final Outside outside;
    private final Disks disks;
    private final Processes processes;
    private final RecordFaults records;
    private final Zombies zombies;

    public Injector(Stack stack, JdbcClient jdbc, Market market, Outside outside, Disks disks) {
        this.stack = stack;
        this.jdbc = jdbc;
        this.market = market;
        this.outside = outside;
        this.disks = disks;
        String installation = jdbc.sql("select id from pricemill.installation")
                .query(String.class)
                .single();
        var wire = new Wire(stack.brokerAddress(), installation);
        processes = new Processes(stack, jdbc, wire);
        records = new RecordFaults(wire, jdbc);
        zombies = new Zombies(processes, records, jdbc, market.patientShop());
    }

    /** Returns once the fault is over. False if nothing ran into it, so that it does not count. */
    public boolean inject(Fault fault) throws Exception {
        Random random = Plan.mixed(fault.choices());
        Step lasting = () -> Thread.sleep(fault.lasts().toMillis());
        return switch (fault.kind()) {
            case KILL_COLLECTOR -> surely(() -> processes.kill(Service.COLLECTOR, random, lasting));
            case KILL_VALIDATOR -> surely(() -> processes.kill(Service.VALIDATOR, random, lasting));
            case KILL_MATCHER -> surely(() -> processes.kill(Service.MATCHER, random, lasting));
            case KILL_PUBLISHER -> surely(() -> processes.kill(Service.PUBLISHER, random, lasting));
            case KILL_MONITOR -> surely(() -> processes.kill(Service.MONITOR, random, lasting));
            case KILL_BROKER -> surely(() -> processes.broker().kill(lasting));
            case KILL_DATABASE -> surely(() -> processes.database().kill(lasting));
            case LOST_KAFKA_DISK -> surely(() -> processes.broker().kill(stack.kafka()::replaceDisk));
            case PAUSE_SERVICE -> surely(() -> processes.anyService(random).freeze(lasting));
            case PAUSE_BROKER -> surely(() -> processes.broker().freeze(lasting));
            case PAUSE_DATABASE -> surely(() -> processes.database().freeze(lasting));
            case DUPLICATE_RECORDS -> records.duplicate(random);
            case LATE_RECORDS -> records.sendLate(random);
            case POISON_RECORD -> records.poison(random, market.anyShop(random).id());
            case ZOMBIE_COLLECTOR -> zombies.raise();
            case FULL_DATABASE_DISK -> fillDatabaseDisk(lasting);
            case FULL_SITE_DISK -> fillSiteDisk();
            case DISCORD_OUTAGE -> outside.failDiscord(random, market.anyShop(random));
            case PAGES_OUTAGE -> outside.failPages(random);
            case SHOP_THROTTLES -> misbehave(random, List.of(Mischief.THROTTLE));
            case SHOP_STALLS -> misbehave(random, List.of(Mischief.STALL));
            case SHOP_LIES -> misbehave(random, Mischief.LIES);
            case SHOP_CUTS_OFF -> misbehave(random, Mischief.CUTS);
        };
    }

    public List<String> poisons() {
        return records.poisons();
    }

    public List<Relayed> eventsInKafka() {
        return records.events();
    }

    public List<Long> supersededRuns() {
        return zombies.superseded();
    }

    public void requireAllAlive() {
        processes.requireAllAlive();
    }

    private static boolean surely(Step fault) throws Exception {
        fault.take();
        return true;
    }

    private boolean misbehave(Random random, List<Mischief> ways) throws InterruptedException {
        try (Trap trap = market.anyShop(random).lay(ways.get(random.nextInt(ways.size())))) {
            return trap.springsWithin(Waits.PATIENCE);
        }
    }

    private boolean fillDatabaseDisk(Step lasting) throws Exception {
        var struck = new AtomicBoolean();
        processes.database().endanger(() -> {
            Program server = stack.postgres().program();
            int logged = server.err().length();
            disks.whileDatabaseIsFull(jdbc, () -> {
                struck.set(Waits.within(Waits.PATIENCE, () -> server.err().indexOf(Disks.NO_SPACE, logged) >= 0));
                lasting.take();
            });
        });
        return struck.get();
    }

    private boolean fillSiteDisk() throws Exception {
        var struck = new AtomicBoolean();
        long before = Waits.forValue(this::failuresOfTheSiteDisk);
        disks.whileSiteIsFull(() -> struck.set(Waits.within(Waits.PATIENCE, () -> failuresOfTheSiteDisk() > before)));
        return struck.get();
    }

    private long failuresOfTheSiteDisk() {
        return jdbc.sql("select count(*) from publisher.events where type = 'publication-failed' and data::text ~ ?")
                .param(Disks.NO_SPACE + "|/data\\M")
                .query(Long.class)
                .single();
    }
}
