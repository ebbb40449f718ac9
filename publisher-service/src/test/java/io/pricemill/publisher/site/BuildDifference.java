package io.pricemill.publisher.site;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

final class BuildDifference {
    private BuildDifference() {}

    /** The paths of the next build that the earlier one lacks, or holds with other bytes. */
    static List<String> newFiles(Path earlier, Path next) throws IOException {
        List<String> changed = new ArrayList<>();
        try (Stream<Path> paths = Files.walk(next)) {
            for (Path file : paths.filter(Files::isRegularFile).toList()) {
                Path old = earlier.resolve(next.relativize(file));
                if (!Files.exists(old) || Files.mismatch(old, file) >= 0) {
                    changed.add(next.relativize(file).toString());
                }
            }
        }
        return changed;
    }
}
