package io.pricemill.benchmark.running;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.benchmark.checking.Truth;
import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.model.Service;
import io.pricemill.simulator.workload.ServedShop;
import io.pricemill.simulator.workload.Workload;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.springframework.util.StringUtils;

/** Each service as a process of its own, around one database and one broker. */
public final class Cluster implements AutoCloseable {
    private final Path folder;
    private final Duration delay;
    private final Database database;
    private final EmbeddedBroker broker;
    private final List<Program> programs = new ArrayList<>();
    private final List<ServedShop> shops = new ArrayList<>();
    private final Truth truth = new Truth();
    private int collectors;

    /** Starts the two servers, and no service. */
    public Cluster(Path folder, Duration delay) {
        this.folder = folder;
        this.delay = delay;
        database = new Database(folder.resolve("postgres"));
        broker = EmbeddedBroker.start(folder.resolve("kafka"));
    }

    /** Starts one process of each service, and returns when this shop has gone through them all. */
    public void start(ServedShop first) throws IOException, InterruptedException {
        configure(List.of(first));
        for (Service service : Service.values()) {
            start(service);
        }
        awaitAllOnSite();
    }

    /** Returns when that many are ready to take crawls. */
    public void raiseCollectorsTo(int count) throws IOException, InterruptedException {
        while (collectors < count) {
            start(Service.COLLECTOR);
        }
        newest().await(count + " collectors", () -> database.collectorsTakingCrawls() == count);
    }

    /** Adds shops to the configuration, which has them crawled. Returns when the site has them, and checks it. */
    public void crawl(List<ServedShop> more) throws IOException, InterruptedException {
        configure(more);
        awaitAllOnSite();
        truth.check("the database", database.offers());
        site().check(truth);
    }

    private void configure(List<ServedShop> more) throws IOException {
        shops.addAll(more);
        more.forEach(served -> truth.crawled(served.shop(), 0));
        Files.writeString(folder.resolve("pricemill.yml"), Workload.configuration(shops, delay));
    }

    private void awaitAllOnSite() throws InterruptedException {
        newest().await("the site", () -> site().shopsFreshSince(Instant.EPOCH).size() == shops.size());
    }

    private Site site() {
        return new Site(folder.resolve("data/site"));
    }

    private Program newest() {
        return programs.get(programs.size() - 1);
    }

    private void start(Service service) throws IOException {
        Map<String, String> environment = Map.of(
                "PRICEMILL_PORT", Integer.toString(freePort()),
                "PRICEMILL_DATABASE_URL", database.address().url(),
                "PRICEMILL_DATABASE_USER", database.address().user(),
                "PRICEMILL_DATABASE_PASSWORD", database.address().password(),
                "PRICEMILL_KAFKA_SERVERS", broker.address().servers(),
                "PRICEMILL_KAFKA_USER", broker.address().user(),
                "PRICEMILL_KAFKA_PASSWORD", requireNonNullElse(broker.address().password(), ""));
        List<String> command = List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:+UseSerialGC",
                "-XX:TieredStopAtLevel=1",
                "-Xmx640m",
                "-cp",
                Program.ROOT.resolve("standalone/target/lib") + "/*",
                "io.pricemill.%s.%sApplication".formatted(service.code(), StringUtils.capitalize(service.code())));
        programs.add(new Program(folder, service.code(), environment, command));
        if (service == Service.COLLECTOR) {
            collectors++;
        }
    }

    /** An instance is named after its port, so each needs a number of its own. */
    private static int freePort() throws IOException {
        try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            return socket.getLocalPort();
        }
    }

    @Override
    public void close() {
        programs.forEach(Program::close);
        broker.close();
        database.close();
    }
}
