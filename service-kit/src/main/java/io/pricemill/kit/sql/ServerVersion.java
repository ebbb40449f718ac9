package io.pricemill.kit.sql;

import io.pricemill.model.OperatorException;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The oldest PostgreSQL whose functions the migrations and queries can count on. */
public final class ServerVersion {
    private static final int OLDEST = 14;

    private ServerVersion() {}

    public static void requireRecent(DataSource database) {
        requireRecent(JdbcClient.create(database)
                .sql("select current_setting('server_version_num')::integer / 10000")
                .query(Integer.class)
                .single());
    }

    static void requireRecent(int major) {
        if (major < OLDEST) {
            throw new OperatorException(
                    "The database runs PostgreSQL %d, and Pricemill needs %d or later. Upgrade the server."
                            .formatted(major, OLDEST));
        }
    }
}
