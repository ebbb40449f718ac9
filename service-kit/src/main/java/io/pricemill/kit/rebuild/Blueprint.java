package io.pricemill.kit.rebuild;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pricemill.kit.sql.Database;
import io.pricemill.model.Service;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/** A service's schema as its migrations make it from nothing. It lasts for part of a transaction, so nobody sees it. */
final class Blueprint {
    private final Session session;
    private final String schema;

    private Blueprint(Session session, String schema) {
        this.session = session;
        this.schema = schema;
    }

    /** Needs a transaction, whose search path it changes. */
    static <T> T consult(Session session, Service service, Function<Blueprint, T> question) {
        var blueprint = new Blueprint(session, service.code() + "_blueprint");
        session.execute("create schema " + blueprint.schema);
        session.lookIn(blueprint.schema);
        migrationsOf(service).forEach(session::execute);
        T answer = question.apply(blueprint);
        session.execute("drop schema " + blueprint.schema + " cascade");
        return answer;
    }

    String table(String name) {
        return schema + "." + name;
    }

    List<SqlView> sqlViews() {
        return SqlView.allIn(session, schema);
    }

    private static List<String> migrationsOf(Service service) {
        try {
            List<Resource> files = new ArrayList<>();
            for (String location : Database.migrationLocations(service)) {
                files.addAll(List.of(new PathMatchingResourcePatternResolver().getResources(location + "/V*.sql")));
            }
            files.sort(Comparator.comparingInt(Blueprint::numberOf));
            List<String> scripts = new ArrayList<>();
            for (Resource file : files) {
                scripts.add(file.getContentAsString(UTF_8));
            }
            return scripts;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static int numberOf(Resource migration) {
        String name = requireNonNull(migration.getFilename());
        return Integer.parseInt(name.substring(1, name.indexOf("__")));
    }
}
