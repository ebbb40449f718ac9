package io.pricemill.monitor.console;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.http.HttpStatus;
import org.springframework.security.web.csrf.CsrfToken;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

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

    SystemRoutes(StatusReader reader, Jobs jobs, AlertBook alerts, Instances instances, Parked parked, Requests requests) {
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
