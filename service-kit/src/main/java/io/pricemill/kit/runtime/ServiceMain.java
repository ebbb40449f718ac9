package io.pricemill.kit.runtime;

import io.pricemill.kit.settings.FollowedSettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.model.Service;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Collection;

/** Runs one service as a process of its own, set up by environment variables. */
public final class ServiceMain {
    private static final int USUAL_PORT = 8080;

    private ServiceMain() {}

    /** Starts the service, or exits with the reason. Only services that read shops know the {@code platforms}. */
    public static void run(Class<?> application, Service service, Collection<String> platforms) {
        try {
            var environment = new Environment(System.getenv());
            var context = ServiceLauncher.start(
                    application, installation(service, environment, platforms), instance(service, environment));
            Runtime.getRuntime().addShutdownHook(new Thread(context::close));
        } catch (RuntimeException | UnknownHostException e) {
            System.err.println(Failures.describe(e));
            System.exit(ExitStatus.of(e));
        }
    }

    private static Installation installation(Service service, Environment environment, Collection<String> platforms) {
        Path config = Path.of(environment.get("CONFIG").orElse("pricemill.yml"));
        Path data = Path.of(environment.get("DATA").orElse("data"));
        FolderFormat.requireKnown(data);
        return new Installation(
                FollowedSettings.load(config, environment.variables(), platforms, service),
                environment.database().orElseThrow(() -> unset("PRICEMILL_DATABASE_URL")),
                environment.broker().orElseThrow(() -> unset("PRICEMILL_KAFKA_SERVERS")),
                data,
                Clock.systemUTC(),
                Installation.Mode.SCHEDULED,
                new Installation.Commands(environment.get("COMMAND").orElse("./pricemill"), ""));
    }

    private static Instance instance(Service service, Environment environment) throws UnknownHostException {
        int port = environment.port().orElse(USUAL_PORT);
        ConsoleAccess console = service == Service.MONITOR ? ConsoleAccess.from(environment) : ConsoleAccess.LOCAL;
        var endpoint = console.address() == null
                ? new InetSocketAddress(environment.get("ADDRESS").orElse("127.0.0.1"), port)
                : new InetSocketAddress(console.address(), port);
        String host = InetAddress.getLocalHost().getHostName().replaceAll("[^A-Za-z0-9.-]", "_");
        return new Instance(service, host + "-" + port, endpoint, console, true);
    }

    private static UsageException unset(String variable) {
        return new UsageException(
                variable + " is not set. A service on its own needs an existing database and broker.");
    }
}
