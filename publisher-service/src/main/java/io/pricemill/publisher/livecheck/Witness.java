package io.pricemill.publisher.livecheck;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.publisher.deploy.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** A data file whose content shows that more of a build arrived than its status. */
public final class Witness implements Expectation {
    private static final Path DATA = Path.of("data");

    private final Path name;
    private final byte[] content;

    private Witness(Path folder, Path name) throws IOException {
        this.name = name;
        this.content = Files.readAllBytes(folder.resolve(name));
    }

    /**
     * Picks a file that is new and one that was rewritten, since a host can miss either kind. If nothing changed, any
     * data file still shows that the data is there.
     *
     * @param earlier the build that visitors had before, if any
     */
    public static List<Witness> choose(String build, Path folder, @Nullable Path earlier) throws IOException {
        List<Path> all = FileTrees.files(folder).stream()
                .filter(name -> name.startsWith(DATA))
                .toList();
        List<Path> added = new ArrayList<>();
        List<Path> rewritten = new ArrayList<>();
        for (Path name : all) {
            if (earlier == null || !Files.isRegularFile(earlier.resolve(name))) {
                added.add(name);
            } else if (Files.mismatch(earlier.resolve(name), folder.resolve(name)) >= 0) {
                rewritten.add(name);
            }
        }
        if (added.isEmpty() && rewritten.isEmpty()) {
            return best(all, build, folder).stream().toList();
        }
        return Stream.of(best(added, build, folder), best(rewritten, build, folder))
                .flatMap(Optional::stream)
                .toList();
    }

    /** The smallest. One that names the build, such as a manifest, comes last: it changes even when no price does. */
    private static Optional<Witness> best(List<Path> names, String build, Path folder) throws IOException {
        List<Path> bySize = names.stream()
                .sorted(Comparator.comparingLong(
                        name -> folder.resolve(name).toFile().length()))
                .toList();
        for (Path name : bySize) {
            var witness = new Witness(folder, name);
            if (!new String(witness.content, UTF_8).contains(build)) {
                return Optional.of(witness);
            }
        }
        return bySize.isEmpty() ? Optional.empty() : Optional.of(new Witness(folder, bySize.get(0)));
    }

    @Override
    public String path() {
        return UriUtils.encodePath(name.toString(), UTF_8);
    }

    @Override
    public int mostBytes() {
        return content.length;
    }

    @Override
    public Optional<String> mismatch(byte[] found) {
        if (Arrays.equals(found, content)) {
            return Optional.empty();
        }
        boolean markup = new String(found, UTF_8).stripLeading().startsWith("<");
        return Optional.of(markup ? "a page in place of the data, such as a fallback page" : "another build's data");
    }
}
