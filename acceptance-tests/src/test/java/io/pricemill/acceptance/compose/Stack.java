package io.pricemill.acceptance.compose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.Web;
import io.pricemill.model.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import org.awaitility.core.ThrowingRunnable;

/** What docker compose runs, without the containers: the services' jars, a broker and a database, each a process. */
public final class Stack implements AutoCloseable {
    private static final String HOST = "127.0.0.1";

    /** One process of a service. */
    public record Replica(Service service, int port, Program program) {
        String hostAndPort() {
            return HOST + ":" + port;
        }

        public String url() {
            return "http://" + hostAndPort();
        }
    }

    private final Path folder;
    private final Map<String, String> dotEnv;
    private final Launcher launcher;
    private final String brokerAddress = HOST + ":" + Program.freePort();
    private final int databasePort = Program.freePort();
    private final ComposeFile compose;
    private final List<Replica> replicas = new CopyOnWriteArrayList<>();
    private final Set<Service> started = ConcurrentHashMap.newKeySet();
    private final Deque<AutoCloseable> servers = new ArrayDeque<>();
    private SystemPostgres postgres;
    private BrokerProcess kafka;

    /** The folder holds {@code pricemill.yml}. Nothing runs until {@link #up}. */
    Stack(Path folder, Map<String, String> dotEnv) throws IOException {
        this(folder, dotEnv, Launcher.PLAIN);
    }

    public Stack(Path folder, Map<String, String> dotEnv, Launcher launcher) throws IOException {
        this.folder = folder;
        this.dotEnv = dotEnv;
        this.launcher = launcher;
        compose = new ComposeFile(Map.of(
                "postgres:5432", HOST + ":" + databasePort,
                "kafka:9092", brokerAddress,
                "//:9092", "//" + brokerAddress,
                ":9093", ":" + Program.freePort(),
                "0.0.0.0", HOST,
                "/var/lib/kafka/data", folder + "/kafka",
                "/config", folder.toString(),
                "/data", folder + "/data"));
    }

    /** Returns once every process is healthy. */
    public void up(int collectors) throws Exception {
        postgres = new SystemPostgres(folder, databasePort, compose.environmentOf("postgres"), launcher);
        servers.push(postgres);
        kafka = new BrokerProcess(folder, compose.environmentOf("kafka"));
        servers.push(kafka);
        for (int count = 0; count < collectors; count++) {
            start(Service.COLLECTOR, Program.freePort());
        }
        for (Service service : List.of(Service.VALIDATOR, Service.MATCHER, Service.PUBLISHER)) {
            start(service, Program.freePort());
        }
        replicas.forEach(this::awaitHealth);
        // The monitor comes last, or it would miss the heartbeats of services that are slow to start.
        awaitHealth(start(Service.MONITOR, Program.freePort()));
    }

    /** Every service's processes, those that were killed included. */
    public List<Replica> replicas() {
        return List.copyOf(replicas);
    }

    List<Replica> replicasOf(Service service) {
        return replicas.stream().filter(replica -> replica.service() == service).toList();
    }

    public Replica only(Service service) {
        assertThat(replicasOf(service)).hasSize(1);
        return replicasOf(service).get(0);
    }

    public SystemPostgres postgres() {
        return postgres;
    }

    public BrokerProcess kafka() {
        return kafka;
    }

    public String brokerAddress() {
        return brokerAddress;
    }

    /** As in a container: what the compose file sets wins over {@code .env}. */
    public Map<String, String> environmentOf(String service) {
        Map<String, String> environment = new HashMap<>(dotEnv);
        environment.putAll(compose.environmentOf(service));
        return environment;
    }

    /** Starts a process that has ended again, on its old port. */
    public Replica restart(Replica ended) throws IOException {
        replicas.remove(ended);
        return start(ended.service(), ended.port());
    }

    static void eventually(ThrowingRunnable assertion) {
        await().atMost(Program.PATIENCE)
                .pollInterval(Duration.ofMillis(500))
                .ignoreExceptions()
                .untilAsserted(assertion);
    }

    private Replica start(Service service, int port) throws IOException {
        Map<String, String> environment = environmentOf(service.code());
        assertThat(environment.put("PRICEMILL_PORT", "" + port))
                .isEqualTo("" + compose.healthCheckOf(service.code()).getPort());
        List<String> command = launcher.service(service, started.add(service));
        String label = service.code() + "-" + port + "-";
        var replica = new Replica(service, port, new Program(folder, label, environment, command));
        replicas.add(replica);
        return replica;
    }

    private void awaitHealth(Replica replica) {
        String service = replica.service().code();
        String healthCheck = replica.url() + compose.healthCheckOf(service).getPath();
        eventually(() -> {
            assertThat(Web.json(healthCheck).findValuesAsString("status"))
                    .as("%s%s", replica.program().err(), kafka.program().err())
                    .containsOnly("UP");
            assertThat(Web.get(replica.url() + "/actuator/prometheus"))
                    .contains("pricemill_outbox_backlog{service=\"" + service + "\"}");
        });
    }

    @Override
    public void close() throws Exception {
        replicas.forEach(replica -> replica.program().stop());
        for (Replica replica : replicas) {
            replica.program().close();
        }
        for (AutoCloseable server : servers) {
            server.close();
        }
    }
}
