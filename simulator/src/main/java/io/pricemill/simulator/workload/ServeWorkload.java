package io.pricemill.simulator.workload;

import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** Serves the workload until it is stopped, for profiling by hand. {@code PORT/?round=N} goes to a round. */
public final class ServeWorkload {
    private ServeWorkload() {}

    public static void main(String[] args) throws IOException {
        if (args.length != 3) {
            System.err.println("Give the scale, the first of 20 ports, and the configuration file to write.");
            System.exit(2);
        }
        List<Shop> shops = Shop.nineteen(Double.parseDouble(args[0]));
        var binding = new Binding("127.0.0.1", "127.0.0.1", Integer.parseInt(args[1]));
        var workload = new Workload(shops, binding.plus(1));
        Files.writeString(Path.of(args[2]), Workload.configuration(workload.shops(), Duration.ZERO));
        var control = new LoopbackServer(binding);
        control.serve(request -> show(workload, request));
        System.out.printf("Serving %s MB. For round 1, ask %s/?round=1%n", workload.bytes() / 1_000_000, control.url());
    }

    private static Response show(Workload workload, Request request) {
        Optional<Integer> round = request.number("round").filter(number -> number >= 0);
        round.ifPresent(workload::show);
        return round.map(number -> Response.text(200, "Round " + number + "\n"))
                .orElseGet(() -> Response.text(400, "Give ?round=N\n"));
    }
}
