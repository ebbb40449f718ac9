package io.pricemill.standalone.commands;

import com.zaxxer.hikari.HikariDataSource;
import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Service;
import io.pricemill.publisher.images.Backfill;
import io.pricemill.publisher.images.ImageCensus;
import io.pricemill.publisher.images.Pruning;
import io.pricemill.publisher.images.store.BucketStore;
import io.pricemill.publisher.images.store.ImageFile;
import io.pricemill.publisher.images.store.ImageStore;
import io.pricemill.standalone.images.ImagesText;
import io.pricemill.standalone.terminal.Terminal;
import java.io.IOException;
import java.time.Clock;
import java.util.Set;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code images status}, {@code images backfill} and {@code images prune}. */
@Command(name = "images", description = "Look after the image store.", synopsisSubcommandLabel = "COMMAND")
public final class ImagesCommand {
    private static final Set<String> KEYS_FOR_COUNTING =
            Set.of("images.folder", "images.s3.endpoint", "shops[].id", "shops[].url");
    private static final Set<String> KEYS_FOR_THE_STORE = Set.of(
            "site.folder",
            "images.folder",
            "images.s3.endpoint",
            "images.s3.region",
            "images.s3.bucket",
            "images.s3.prefix",
            "images.s3.access-key",
            "images.s3.secret-key");

    private final Invocation invocation;
    private final Terminal terminal;

    public ImagesCommand(Invocation invocation) {
        this.invocation = invocation;
        this.terminal = invocation.terminal();
    }

    @Command(name = "status", description = "Count the images that are stored, waiting and skipped, and say why.")
    int status() throws IOException {
        Settings settings = invocation.settingsFor(KEYS_FOR_COUNTING);
        storeOf(settings);
        return StoredData.use(invocation, data -> {
            try (HikariDataSource publisherSchema = openPublisher(data)) {
                terminal.result(ImagesText.details(ImageCensus.of(publisherSchema, settings)));
                return ExitStatus.DONE;
            }
        });
    }

    @Command(name = "backfill", description = "Repair the headers of the images in the bucket.")
    int backfill() throws InterruptedException {
        if (!(storeOf(invocation.settingsFor(KEYS_FOR_THE_STORE)).store() instanceof ImageSettings.Bucket bucket)) {
            terminal.note("Files in a folder have no headers to repair. Have your web server send Cache-Control: "
                    + ImageFile.CACHE_CONTROL);
            return ExitStatus.DONE;
        }
        invocation.stop().needsNoNotice();
        try (var store = new BucketStore(bucket)) {
            Backfill.Counts counts = Backfill.run(store, terminal::note);
            terminal.result("Headers: %d done, %d skipped, %d failed"
                    .formatted(counts.done(), counts.skipped(), counts.failed()));
            return counts.failed() == 0 ? ExitStatus.DONE : ExitStatus.FAILED;
        }
    }

    @Command(name = "prune", description = "Show how many offers share each image, and which nothing refers to.")
    int prune(@Option(names = "--apply", description = "Delete the unused images.") boolean apply) throws IOException {
        Settings settings = invocation.settingsFor(KEYS_FOR_THE_STORE);
        ImageSettings images = storeOf(settings);
        return StoredData.use(invocation, data -> {
            try (HikariDataSource publisherSchema = openPublisher(data);
                    ImageStore store = ImageStore.of(images)) {
                var pruning = new Pruning(store, publisherSchema, Clock.systemUTC());
                Pruning.Survey survey = pruning.survey(invocation.siteFolder(settings));
                terminal.result(ImagesText.table(survey));
                terminal.note(ImagesText.summary(survey));
                return apply ? delete(pruning, survey) : explainDryRun(survey);
            }
        });
    }

    private int delete(Pruning pruning, Pruning.Survey survey) {
        Pruning.Result result = pruning.delete(survey, invocation.stop()::check);
        result.failures().forEach(terminal::note);
        terminal.note("Deleted %d of %d."
                .formatted(result.deleted().size(), survey.unused().size()));
        return result.failures().isEmpty() ? ExitStatus.DONE : ExitStatus.FAILED;
    }

    private int explainDryRun(Pruning.Survey survey) {
        if (!survey.unused().isEmpty()) {
            terminal.note("This was a dry run. To delete the unused: "
                    + invocation.commands().line("images prune --apply"));
        }
        return ExitStatus.DONE;
    }

    /** The publisher reads the matcher's views, so both schemas must be up to date. */
    private static HikariDataSource openPublisher(StoredData data) {
        data.open(Service.MATCHER).close();
        return data.open(Service.PUBLISHER);
    }

    private ImageSettings storeOf(Settings settings) {
        ImageSettings images = settings.images();
        if (images == null) {
            throw new UsageException(
                    "%s names no image store, so the site links to the shops' own images. Add images.folder or images.s3 to keep copies."
                            .formatted(invocation.options().config()));
        }
        return images;
    }
}
