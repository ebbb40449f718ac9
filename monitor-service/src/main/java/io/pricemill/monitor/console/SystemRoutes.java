package io.pricemill.monitor.console;

import io.pricemill.monitor.alerts.AlertBook;
import io.pricemill.monitor.jobs.Job;
import io.pricemill.monitor.jobs.Jobs;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.runs.Requests;
import io.pricemill.monitor.status.AlertRow;
import io.pricemill.monitor.status.Status;
import io.pricemill.monitor.status.StatusReader;
import io.pricemill.monitor.watch.InstanceStatus;
import io.pricemill.monitor.watch.Instances;
import java.util.List;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The routes about the pipeline as a whole. */
@RestController
@RequestMapping("/api")
class SystemRoutes {
    private static final int ROWS = 100;

    private final StatusReader reader;
    private final Jobs jobs;
    private final AlertBook alerts;
    private final Instances instances;
    private final Parked parked;
    private final Requests requests;

    record JobList(List<Job> jobs) {}

    record Incidents(List<AlertBook.Incident> incidents, List<AlertRow> alerts) {}

    record InstanceList(List<InstanceStatus> instances) {}

    record Said(String message) {}

    SystemRoutes(
            StatusReader reader, Jobs jobs, AlertBook alerts, Instances instances, Parked parked, Requests requests) {
        this.reader = reader;
        this.jobs = jobs;
        this.alerts = alerts;
        this.instances = instances;
        this.parked = parked;
        this.requests = requests;
    }

    @GetMapping("/status")
    Status status() {
        return reader.status();
    }

    @GetMapping("/jobs")
    JobList jobs() {
        return new JobList(jobs.recent(ROWS));
    }

    @GetMapping("/incidents")
    Incidents incidents() {
        return new Incidents(alerts.incidents(), reader.latestAlerts(ROWS));
    }

    @GetMapping("/instances")
    InstanceList instances() {
        return new InstanceList(instances.all());
    }

    @GetMapping("/parked")
    Parked.Listing parked() {
        return parked.list(ROWS);
    }

    @PostMapping("/parked/retry")
    Said retryParked() {
        requests.retryParked();
        return new Said("The services are asked to try their parked records now.");
    }
}
