package io.pricemill.kit.rebuild;

import java.util.List;

/** A named query. It stores no rows, but goes when a table that it reads is dropped. */
record SqlView(String name, String query) {

    /** Oldest first, which is an order in which they can be made. It changes the transaction's search path. */
    static List<SqlView> allIn(Session session, String schema) {
        session.lookIn(schema);
        return session.jdbc()
                .sql("""
                        select relname, pg_get_viewdef(oid) as query from pg_class
                        where relnamespace = to_regnamespace(?) and relkind = 'v' order by oid
                        """)
                .param(schema)
                .query((row, number) -> new SqlView(row.getString("relname"), row.getString("query")))
                .list();
    }
}
