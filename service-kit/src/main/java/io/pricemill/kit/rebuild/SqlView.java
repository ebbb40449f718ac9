package io.pricemill.kit.rebuild;

import java.util.List;

/** A named query. It stores no rows, but goes when a table that it reads is dropped. */
record SqlView(String name, String query) {

    /** Each comes after those that it reads. It changes the transaction's search path. */
    static List<SqlView> allIn(Session session, String schema) {
        session.lookIn(schema);
        return session.jdbc()
                .sql("""
                        with recursive levels (view, level) as (
                            select oid, 0 from pg_class where relnamespace = to_regnamespace(:schema) and relkind = 'v'
                            union
                            select ev_class, level + 1 from levels
                            join pg_depend on refobjid = view and classid = 'pg_rewrite'::regclass
                            join pg_rewrite on pg_rewrite.oid = objid and ev_class <> view)
                        select relname, pg_get_viewdef(view) as query from levels join pg_class on oid = view
                        where relnamespace = to_regnamespace(:schema)
                        group by view, relname order by max(level), relname
                        """)
                .param("schema", schema)
                .query((row, number) -> new SqlView(row.getString("relname"), row.getString("query")))
                .list();
    }
}
