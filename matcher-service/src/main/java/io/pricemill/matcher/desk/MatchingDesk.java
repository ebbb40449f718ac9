package io.pricemill.matcher.desk;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.kit.events.EventLog;
import io.pricemill.kit.settings.MatchingSettings;
import io.pricemill.matcher.catalogue.CatalogueTables;
import io.pricemill.matcher.imports.HistoryImport;
import io.pricemill.matcher.products.Engine;
import io.pricemill.matcher.products.Members;
import io.pricemill.matcher.products.Regrouper;
import io.pricemill.matcher.products.StoredDoubts;
import io.pricemill.matching.Matcher;
import io.pricemill.model.Service;
import io.pricemill.model.events.MatcherEvent.ProductsRevised;
import java.time.Clock;
import java.util.List;
import java.util.function.Consumer;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Opens the matcher's schema to commands. They write under the service's own lock, as another instance would. */
public final class MatchingDesk {
    private final DataSource database;
    private final JdbcClient jdbc;
    private final Clock clock;
    private final EventLog log;
    private final Regrouper regrouper;
    private final Lookup lookup;

    /** {@code notes} hears of each redirect that is followed. */
    public MatchingDesk(DataSource matcherSchema, Clock clock, Consumer<String> notes) {
        this.database = matcherSchema;
        this.jdbc = JdbcClient.create(matcherSchema);
        this.clock = clock;
        this.log = new EventLog(Service.MATCHER, matcherSchema, new CatalogueTables(jdbc), clock);
        this.regrouper = new Regrouper(log, jdbc);
        this.lookup = new Lookup(new Members(jdbc), notes);
    }

    public Corrector corrector() {
        return new Corrector(database, log, regrouper, lookup);
    }

    public HistoryImport historyImport() {
        return new HistoryImport(log, jdbc);
    }

    /** The doubtful pairs, most valuable first. */
    public List<Question> review() {
        return Catalogue.query(database, catalogue -> new ReviewQueue(jdbc).read(catalogue, clock.instant()));
    }

    public Account explain(Reference first, Reference second, MatchingSettings settings) {
        var explainer = new Explainer(lookup, new StoredDoubts(jdbc), () -> engine(settings));
        return Catalogue.query(database, catalogue -> explainer.explain(first, second, regrouper.rulings(), catalogue));
    }

    /** What matching every offer afresh would change. The transaction is read-only. */
    public Rematch.Report previewRematch(MatchingSettings settings) {
        return Catalogue.query(database, catalogue -> new Rematch(engine(settings), regrouper, jdbc).report(catalogue));
    }

    /** {@code mayStop} is asked between the long steps. If it throws, nothing changes. */
    public Rematch.Report applyRematch(MatchingSettings settings, Runnable mayStop) {
        return log.decide(() -> {
            var rematch = new Rematch(engine(settings), regrouper, jdbc);
            Rematch.Report report = Catalogue.query(database, rematch::report);
            mayStop.run();
            regrouper.carryOut(rematch.plan());
            mayStop.run();
            log.append(new ProductsRevised());
            return report;
        });
    }

    private Engine engine(MatchingSettings settings) {
        return Engine.load(new Matcher(settings.aliases()), jdbc);
    }
}
