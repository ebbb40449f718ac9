package io.pricemill.monitor;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.Instance;
import io.pricemill.kit.runtime.ServiceLauncher;
import io.pricemill.kit.settings.SettingsFile;
import io.pricemill.model.Service;
import io.pricemill.model.servers.DatabaseAddress;
import io.pricemill.testkit.TestServers;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import org.springframework.context.ConfigurableApplicationContext;

/** Starts the monitor alone, on the tests' broker, with its data beside its configuration. */
public final class TestMonitor {
    private TestMonitor() {}

    static ConfigurableApplicationContext start(
            Path config, DatabaseAddress database, Clock clock, Installation.Mode mode) {
        return start(config, database, clock, mode, new Instance(Service.MONITOR, "test", null));
    }

    public static ConfigurableApplicationContext start(
            Path config, DatabaseAddress database, Clock clock, Installation.Mode mode, Instance instance) {
        var installation = new Installation(
                SettingsFile.load(config, Map.of(), List.of()),
                database,
                TestServers.broker(),
                config.getParent(),
                clock,
                mode,
                new Installation.Commands("pricemill", ""));
        return ServiceLauncher.start(MonitorApplication.class, installation, instance);
    }
}
