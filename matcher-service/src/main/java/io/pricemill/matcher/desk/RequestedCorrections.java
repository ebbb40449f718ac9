package io.pricemill.matcher.desk;

import static java.util.Objects.requireNonNull;

import io.pricemill.kit.events.EventLog;
import io.pricemill.matcher.products.Members;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.model.OperatorException;
import io.pricemill.model.events.MatcherEvent.CorrectionAnswered;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.Fingerprint;
import io.pricemill.model.products.OfferName;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.jdbc.support.JdbcTransactionManager;
import org.springframework.stereotype.Component;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** Carries out the merges and splits that the monitor asks for, as the commands do, and answers each. */
@Component
public class RequestedCorrections {
    private final EventLog log;
    private final Lookup lookup;
    private final Corrector corrector;
    private final TransactionTemplate savepoint;

    public RequestedCorrections(DataSource database, EventLog log) {
        JdbcClient jdbc = JdbcClient.create(database);
        this.log = log;
        // Requests name offers, so no redirect is followed.
        this.lookup = new Lookup(new Members(jdbc), note -> {});
        this.corrector = new Corrector(database, log, new Regrouper(log, jdbc), lookup);
        this.savepoint = new TransactionTemplate(new JdbcTransactionManager(database));
        savepoint.setPropagationBehavior(TransactionDefinition.PROPAGATION_NESTED);
    }

    public void answer(CorrectionRequested request) {
        log.transact(() -> log.append(attempt(request)));
    }

    /** A refusal undoes only the attempt, so the request is still consumed, and holds up no later one. */
    private CorrectionAnswered attempt(CorrectionRequested request) {
        try {
            Corrector.Result result = requireNonNull(savepoint.execute(transaction -> carryOut(request)));
            List<Long> products = result.products().stream()
                    .map(product -> Long.valueOf(product.id()))
                    .toList();
            return new CorrectionAnswered(request.request(), products, null);
        } catch (OperatorException refusal) {
            return new CorrectionAnswered(request.request(), List.of(), refusal.getMessage());
        }
    }

    private Corrector.Result carryOut(CorrectionRequested request) {
        refuseIfOutdated(request);
        List<OfferName> offers = request.offers();
        if (request.kind() == CorrectionKind.MERGE) {
            return corrector.merge(
                    offers.stream().<Reference>map(Reference.ToOffer::new).toList());
        }
        return offers.size() == 1 ? corrector.split(offers.get(0)) : corrector.split(offers.get(0), offers.get(1));
    }

    private void refuseIfOutdated(CorrectionRequested request) {
        List<List<OfferName>> products = request.offers().stream()
                .map(offer -> lookup.offer(offer).offers())
                .distinct()
                .toList();
        // Two offers that are apart can be kept so whatever else their products hold.
        boolean movesNothing = request.kind() == CorrectionKind.SPLIT && products.size() > 1;
        String seen = request.seen();
        if (seen != null && !movesNothing && !seen.equals(Fingerprint.of(products))) {
            throw new OperatorException(
                    "Offers have joined or left since you were shown this, so nothing was changed. Look again, and decide anew.");
        }
    }
}
