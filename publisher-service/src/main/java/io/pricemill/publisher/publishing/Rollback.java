package io.pricemill.publisher.publishing;

import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.FolderTarget;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Chooses the build for a rollback. It needs no running publisher, so a refusal is quick and raises no alert. */
public final class Rollback {
    private Rollback() {}

    /** After a rollback that failed, this is the same build again. */
    public static String target(DataSource publisherSchema, Path site) throws IOException {
        var backlog = new Backlog(JdbcClient.create(publisherSchema));
        var builds = new FolderTarget(site);
        String deployed = builds.liveBuild().orElse(null);
        String build = backlog.waiting()
                .map(Backlog.Waiting::restore)
                .or(() -> backlog.goodBuilds().before(deployed))
                .orElseThrow(
                        () -> new OperatorException(
                                "There is no earlier build to restore. Only one is kept besides the last that passed the live check."));
        if (!Files.isDirectory(builds.folderOf(build))) {
            throw new OperatorException(
                    "Build %s cannot be restored, because %s is gone.".formatted(build, builds.folderOf(build)));
        }
        return build;
    }
}
