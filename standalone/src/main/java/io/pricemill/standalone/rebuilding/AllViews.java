package io.pricemill.standalone.rebuilding;

import static java.util.Objects.requireNonNull;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.collector.CollectorSchema;
import io.pricemill.kit.rebuild.Rebuild;
import io.pricemill.kit.rebuild.ServiceTables;
import io.pricemill.kit.rebuild.ViewReport;
import io.pricemill.matcher.MatcherSchema;
import io.pricemill.model.Service;
import io.pricemill.monitor.MonitorSchema;
import io.pricemill.publisher.PublisherSchema;
import io.pricemill.validator.ValidatorSchema;
import java.sql.SQLException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.springframework.jdbc.CannotGetJdbcConnectionException;

/** The views of all five services. */
public final class AllViews implements AutoCloseable {
    /** Every service's tables. */
    public static final List<ServiceTables> TABLES = List.of(
            CollectorSchema.TABLES,
            ValidatorSchema.TABLES,
            MatcherSchema.TABLES,
            PublisherSchema.TABLES,
            MonitorSchema.TABLES);

    private final Function<Service, HikariDataSource> schemas;
    private final Runnable stopCheck;
    private final List<HikariDataSource> opened = new ArrayList<>();
    private final Map<Service, Rebuild> replayed = new EnumMap<>(Service.class);

    /** What was found in one service's views. */
    public record Findings(Service service, List<ViewReport> views) {
        public boolean areSound() {
            return views.stream().allMatch(ViewReport::isSound);
        }
    }

    public AllViews(Function<Service, HikariDataSource> schemas, Runnable stopCheck) {
        this.schemas = schemas;
        this.stopCheck = stopCheck;
    }

    /** Changes nothing. */
    public List<Findings> verify() {
        return TABLES.stream()
                .map(tables -> new Findings(tables.service(), replayed(tables).verify()))
                .toList();
    }

    /** Mends no service's views until those of all five are replayed, and takes no lock for those that are sound. */
    public List<Findings> rebuild(Clock clock) {
        List<Findings> found = verify();
        stopCheck.run();
        return found.stream()
                .map(each -> each.areSound() ? each : mend(each.service(), clock))
                .toList();
    }

    private Findings mend(Service service, Clock clock) {
        return new Findings(service, requireNonNull(replayed.get(service)).mend(clock));
    }

    private Rebuild replayed(ServiceTables tables) {
        return replayed.computeIfAbsent(tables.service(), service -> {
            HikariDataSource schema = schemas.apply(service);
            opened.add(schema);
            try {
                return Rebuild.replay(schema.getConnection(), tables, stopCheck);
            } catch (SQLException e) {
                throw new CannotGetJdbcConnectionException("No connection for the rebuild", e);
            }
        });
    }

    @Override
    public void close() {
        opened.forEach(HikariDataSource::close);
    }
}
