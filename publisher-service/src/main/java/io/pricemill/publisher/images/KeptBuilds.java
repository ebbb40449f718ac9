package io.pricemill.publisher.images;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.work.Failures;
import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.FolderTarget;
import io.pricemill.publisher.images.store.ImageFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.stream.Stream;

/** The builds on disk: the live one, and those that a rollback may restore. */
final class KeptBuilds {
    private KeptBuilds() {}

    /** Every image that any of their files names. */
    static Set<String> imagesIn(Path site) {
        Path builds = new FolderTarget(site).buildsFolder();
        try (Stream<Path> files = Files.find(builds, Integer.MAX_VALUE, (file, kind) -> kind.isRegularFile())) {
            return files.flatMap(KeptBuilds::namesIn).collect(toSet());
        } catch (IOException | UncheckedIOException e) {
            throw new OperatorException(
                    ("Cannot read the site's builds in %s (%s), so nothing was deleted. Run the command with the"
                                    + " publisher's data folder, or again if a publication was under way.")
                            .formatted(builds, Failures.describe(e)),
                    e);
        }
    }

    private static Stream<String> namesIn(Path file) {
        try {
            return ImageFile.NAME
                    .matcher(Files.readString(file, ISO_8859_1))
                    .results()
                    .map(MatchResult::group);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
