package io.pricemill.standalone.commands;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.MatchingDesk;
import io.pricemill.model.Service;
import io.pricemill.monitor.Desk;
import io.pricemill.standalone.hosting.DataFolder;
import io.pricemill.standalone.hosting.Pipeline;
import io.pricemill.standalone.hosting.Ports;
import io.pricemill.standalone.hosting.Servers;
import io.pricemill.standalone.hosting.Sessions;
import io.pricemill.standalone.supervising.Supervisor;
import java.io.IOException;
import java.time.Clock;
import java.util.function.Function;
import java.util.function.ToIntFunction;

/** The data that a short command works on, whether or not an instance is running on it. */
final class StoredData {
    private final Invocation invocation;
    private final DataFolder folder;
    private final Servers servers;

    /** A command's work, which gives its exit status. */
    interface Work {
        int on(StoredData data) throws IOException;
    }

    private StoredData(Invocation invocation, DataFolder folder, Servers servers) {
        this.invocation = invocation;
        this.folder = folder;
        this.servers = servers;
    }

    static int use(Invocation invocation, Work work) throws IOException {
        try (DataFolder folder = invocation.dataFolder(invocation.options().data());
                Servers servers = new Servers(folder, invocation.environment())) {
            servers.reachStoredData();
            return work.on(new StoredData(invocation, folder, servers));
        }
    }

    /** As {@link #use}, and starts an empty installation in a folder that has none. */
    static int useOrCreate(Invocation invocation, Work work) throws IOException {
        try (DataFolder folder = invocation.dataFolder(invocation.options().data());
                Servers servers = new Servers(folder, invocation.environment())) {
            servers.reachDatabase();
            return work.on(new StoredData(invocation, folder, servers));
        }
    }

    HikariDataSource open(Service service) {
        return Sessions.open(servers.database(), service);
    }

    <T> T atMatchingDesk(Function<MatchingDesk, T> work) {
        try (HikariDataSource matcherSchema = open(Service.MATCHER)) {
            return work.apply(new MatchingDesk(matcherSchema, Clock.systemUTC(), invocation.terminal()::note));
        }
    }

    boolean isInUse() {
        return Sessions.anyServiceOn(servers.database());
    }

    /** Works through the services that are running, or else starts them, without the collector, for that long. */
    int supervise(Settings settings, ToIntFunction<Supervisor> work) throws IOException {
        if (isInUse()) {
            try (HikariDataSource monitorSchema = open(Service.MONITOR)) {
                Desk desk = Desk.on(monitorSchema, Clock.systemUTC());
                return work.applyAsInt(new Supervisor(desk, settings, null, invocation.terminal(), invocation.stop()));
            }
        }
        folder.claim();
        servers.start();
        try (Pipeline pipeline = Pipeline.start(installation(settings), Ports.NONE)) {
            return work.applyAsInt(invocation.supervise(pipeline, settings));
        }
    }

    private Installation installation(Settings settings) {
        return new Installation(
                settings,
                servers.database(),
                servers.broker(),
                invocation.options().data(),
                Clock.systemUTC(),
                Installation.Mode.NEVER,
                invocation.commands());
    }
}
