package io.pricemill.monitor.watch;

import io.pricemill.kit.settings.SettingsWatch;
import io.pricemill.model.Heartbeat;
import io.pricemill.model.Service;
import io.pricemill.monitor.alerts.Alert;
import io.pricemill.monitor.alerts.AlertDelivery;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * The incidents that should be open for one service, by name. Each name starts with {@code prefix}.
 */
record Diagnosis(String prefix, Map<String, Alert> incidents) {

    /** Diagnoses the services that there is evidence about. Silence during the monitor's own absence proves nothing. */
    static List<Diagnosis> of(List<Service> expected, List<Heartbeat> alive, Attention attention, Duration silence) {
        boolean longEnough = attention.listened().compareTo(silence) >= 0;
        if (alive.isEmpty()) {
            return longEnough
                    ? List.of(new Diagnosis("broker/", Map.of("broker/silent", brokerSilent(silence))))
                    : List.of();
        }
        List<Diagnosis> all = new ArrayList<>(List.of(new Diagnosis("broker/", Map.of())));
        for (Service service : expected) {
            String prefix = "service/" + service.code() + "/";
            List<Heartbeat> own = alive.stream()
                    .filter(heartbeat -> heartbeat.service() == service)
                    .toList();
            if (!own.isEmpty() && attention.isSettling()) {
                all.add(new Diagnosis(prefix + "silent", Map.of()));
            } else if (!own.isEmpty()) {
                Map<String, Alert> troubles = new TreeMap<>();
                own.stream()
                        .flatMap(heartbeat -> heartbeat.troubles().stream())
                        // A channel that fails says so itself, on the other channels alone.
                        .filter(trouble -> !trouble.task().startsWith(AlertDelivery.POSTING))
                        .filter(trouble -> !SettingsWatch.reports(trouble))
                        .forEach(trouble ->
                                troubles.put(prefix + "trouble/" + trouble.task(), troubled(service, trouble)));
                all.add(new Diagnosis(prefix, troubles));
            } else if (longEnough) {
                all.add(new Diagnosis(prefix + "silent", Map.of(prefix + "silent", silent(service, silence))));
            }
        }
        Diagnosis configuration = ofConfiguration(alive);
        boolean allHeard = alive.stream().map(Heartbeat::service).toList().containsAll(expected);
        if (allHeard || longEnough || !configuration.incidents().isEmpty()) {
            all.add(configuration);
        }
        return all;
    }

    /** Every process reads the same file, so one mistake in it is one incident. */
    private static Diagnosis ofConfiguration(List<Heartbeat> alive) {
        String prefix = "configuration/";
        Map<String, Alert> incidents = new TreeMap<>();
        alive.stream()
                .flatMap(heartbeat -> heartbeat.troubles().stream())
                .filter(SettingsWatch::reports)
                .forEach(trouble -> incidents.put(prefix + trouble.task(), notInForce(trouble)));
        return new Diagnosis(prefix, incidents);
    }

    private static Alert notInForce(Heartbeat.Trouble trouble) {
        return new Alert("Pricemill has trouble " + trouble.task(), trouble.problem(), null);
    }

    private static Alert brokerSilent(Duration silence) {
        String text = """
                No service, not even the monitor, has been heard for %d s, so Kafka is probably down.
                Nothing is crawled or published until it is back. Check the broker and its disk.""".formatted(silence.toSeconds());
        return new Alert("No heartbeats from any service", text, null);
    }

    private static Alert silent(Service service, Duration silence) {
        String text = """
                The %s has sent no heartbeat for %d s. Its work waits for it, and the site keeps its last prices.
                Read its log, and start it again.""".formatted(service.code(), silence.toSeconds());
        return new Alert("No heartbeats from the " + service.code(), text, null);
    }

    private static Alert troubled(Service service, Heartbeat.Trouble trouble) {
        String text = "%s\nIt keeps trying, and skips nothing. Its log has the details."
                .formatted(Alert.sentence(trouble.problem()));
        return new Alert("The %s has trouble %s".formatted(service.code(), trouble.task()), text, null);
    }
}
