package io.pricemill.publisher.publishing;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.work.Failures;
import io.pricemill.kit.work.Task;
import io.pricemill.kit.work.Troubles;
import io.pricemill.publisher.deploy.Host;
import java.time.Duration;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.stereotype.Component;

/**
 * Tries the host's credentials as an instance starts. A refusal alerts but stops nothing: an instance that would not
 * come up after a restart could neither crawl nor tell anyone why.
 */
@Component
class CredentialCheck implements Task {
    private static final Logger LOG = LoggerFactory.getLogger(CredentialCheck.class);
    private static final String TROUBLE = "with the credentials for deploying";

    private final Host host;
    private final Troubles troubles;
    private boolean due;

    CredentialCheck(Installation installation, Troubles troubles) {
        this.host = Host.of(installation.settings().site().deploy());
        this.troubles = troubles;
        // A command has tried them itself, or is about to deploy.
        this.due = installation.mode() == Installation.Mode.SCHEDULED;
    }

    @Override
    public String name() {
        return "trying the credentials for deploying";
    }

    /** Only until they are accepted, so that a token that gains its permission clears the alert. */
    @Override
    public Duration interval() {
        return Duration.ofMinutes(5);
    }

    @Override
    public void run() {
        if (!due) {
            return;
        }
        try {
            Optional<String> obstacle = host.tryCredentials();
            due = obstacle.isPresent();
            obstacle.ifPresentOrElse(LOG::warn, () -> troubles.clear(TROUBLE));
        } catch (UsageException refusal) {
            LOG.error("{}", refusal.getMessage());
            troubles.report(TROUBLE, Failures.describe(refusal));
        }
    }
}
