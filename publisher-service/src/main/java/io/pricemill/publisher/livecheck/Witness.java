package io.pricemill.publisher.livecheck;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import io.pricemill.publisher.deploy.FileTrees;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.web.util.UriUtils;

/** A data file whose content shows that more of a build arrived than its status. */
public final class Witness implements Expectation {
    private static final Path DATA = Path.of("data");

    private static final Comparator<Map.Entry<Path, BasicFileAttributes>> SMALLEST_FIRST =
            Map.Entry.<Path, BasicFileAttributes>comparingByValue(Comparator.comparingLong(BasicFileAttributes::size))
                    .thenComparing(Map.Entry.comparingByKey());

    private final Path name;
    private final byte[] content;

    private interface Kind {
        boolean includes(Path name) throws IOException;
    }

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
        List<Path> all = dataFiles(folder).entrySet().stream()
                .sorted(SMALLEST_FIRST)
                .map(Map.Entry::getKey)
                .toList();
        Set<Path> known = earlier == null ? Set.of() : dataFiles(earlier).keySet();
        List<Witness> witnesses = new ArrayList<>();
        best(all, name -> !known.contains(name), build, folder).ifPresent(witnesses::add);
        if (earlier != null) {
            Kind rewritten =
                    name -> known.contains(name) && Files.mismatch(earlier.resolve(name), folder.resolve(name)) >= 0;
            best(all, rewritten, build, folder).ifPresent(witnesses::add);
        }
        return witnesses.isEmpty()
                ? best(all, name -> true, build, folder).stream().toList()
                : witnesses;
    }

    private static Map<Path, BasicFileAttributes> dataFiles(Path build) throws IOException {
        Path data = build.resolve(DATA);
        return Files.isDirectory(data)
                ? FileTrees.describe(data).entrySet().stream()
                        .collect(toMap(file -> DATA.resolve(file.getKey()), Map.Entry::getValue))
                : Map.of();
    }

    /** The first of its kind. One that names the build, such as a manifest, comes last: it changes even when no price does. */
    private static Optional<Witness> best(List<Path> names, Kind kind, String build, Path folder) throws IOException {
        Optional<Witness> lastResort = Optional.empty();
        for (Path name : names) {
            if (kind.includes(name)) {
                var witness = new Witness(folder, name);
                if (!new String(witness.content, UTF_8).contains(build)) {
                    return Optional.of(witness);
                }
                lastResort = lastResort.or(() -> Optional.of(witness));
            }
        }
        return lastResort;
    }

    @Override
    public String path() {
        return UriUtils.encodePath(FileTrees.withSlashes(name), UTF_8);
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
