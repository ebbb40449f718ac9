package io.pricemill.acceptance.support;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * A class-data archive of the command's libraries. The suite starts Java some hundreds of times, and this saves a third
 * of each start's work. Tests and benchmarks that are named with {@code -Dtest} go without, unless
 * {@code -Dshared-classes} is given too.
 */
public final class SharedClasses {
    private static final Path JAR = Program.ROOT.resolve("standalone/target/pricemill.jar");
    private static final Path LIBRARIES = JAR.resolveSibling("lib");
    private static final Path FOLDER = Program.ROOT.resolve("acceptance-tests/target/shared-classes");
    private static final Path ARCHIVE = FOLDER.resolve("classes.jsa");

    private static final boolean WANTED = System.getProperty("test") == null || Boolean.getBoolean("shared-classes");

    /** As the launcher spells it. An archive serves only a class path that starts so. */
    public static final String CLASS_PATH = JAR + ":" + LIBRARIES.resolve("*");

    private SharedClasses() {}

    /** Java's options for the archive, which is made on first use. */
    public static synchronized List<String> options() throws IOException {
        // The launcher splits its options at spaces.
        if (!WANTED || ARCHIVE.toString().contains(" ")) {
            return List.of();
        }
        try (var otherForks = FileChannel.open(FOLDER.resolveSibling("shared-classes.lock"), CREATE, WRITE)) {
            otherForks.lock();
            if (ARCHIVE.toFile().lastModified() < JAR.toFile().lastModified()) {
                make();
            }
        } catch (Exception e) {
            throw new IOException("No class-data archive could be made in " + FOLDER, e);
        }
        // Java would warn on standard output of an archive that it cannot use.
        return List.of("-XX:SharedArchiveFile=" + ARCHIVE, "-Xlog:cds*=off");
    }

    /** No library is on it twice: the embedded server refuses two copies of its programs. */
    static String classPathWithTheTests() {
        return Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> !Files.exists(LIBRARIES.resolve(Path.of(entry).getFileName())))
                .collect(joining(":", CLASS_PATH + ":", ""));
    }

    private static void make() throws Exception {
        FileSystemUtils.deleteRecursively(FOLDER);
        Files.createDirectories(FOLDER);
        try (var discord = new FakeDiscord();
                var shop = SimulatedShop.shopify(Items.numbered(10))) {
            var operator = new Operator(FOLDER).with(Operator.JAVA_OPTIONS, "-XX:DumpLoadedClassList=classes.txt");
            operator.configure(discord, "", Operator.shop("alder", shop));
            operator.types("run", "--once").exitsWith(0);
        }
        List<String> dump = List.of(
                Program.JAVA,
                "-XX:+UseSerialGC",
                "-Xshare:dump",
                "-XX:SharedClassListFile=classes.txt",
                "-XX:SharedArchiveFile=unfinished.jsa",
                "-cp",
                CLASS_PATH);
        new Program(FOLDER, Map.of(), dump).exitsWith(0);
        Files.move(FOLDER.resolve("unfinished.jsa"), ARCHIVE);
    }
}
