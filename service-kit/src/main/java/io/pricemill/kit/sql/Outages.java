package io.pricemill.kit.sql;

import io.pricemill.kit.work.Failures;
import java.sql.SQLException;
import java.sql.SQLTransientException;
import java.util.Set;
import org.springframework.transaction.CannotCreateTransactionException;
import org.springframework.transaction.TransactionSystemException;

/** Tells a database that is away from a record that is bad. */
public final class Outages {
    /** SQLSTATE classes: connection, rollback, resources, shutdown, system error. And an idle transaction that was ended. */
    private static final Set<String> PASSING = Set.of("08", "40", "53", "57", "58", "25P03");

    private Outages() {}

    public static boolean caused(Throwable failure) {
        return Failures.chain(failure).anyMatch(Outages::isOutage);
    }

    private static boolean isOutage(Throwable failure) {
        // When a connection is lost, the failed rollback hides the exception that says so.
        if (failure instanceof TransactionSystemException
                || failure instanceof CannotCreateTransactionException
                || failure instanceof SQLTransientException) {
            return true;
        }
        return failure instanceof SQLException sql
                && sql.getSQLState() != null
                && PASSING.stream().anyMatch(sql.getSQLState()::startsWith);
    }
}
