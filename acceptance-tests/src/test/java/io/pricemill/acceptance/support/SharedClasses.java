package io.pricemill.acceptance.support;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.util.stream.Collectors.joining;
import static org.awaitility.Awaitility.await;

import io.pricemill.simulator.discord.FakeDiscord;
import io.pricemill.simulator.shops.Items;
import io.pricemill.simulator.shops.SimulatedShop;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.FileSystemUtils;

/**
 * The class-data archive that the launcher makes after a build's first run. The suite starts Java some hundreds of
 * times, so it has the archive made beforehand. Tests that are named with {@code -Dtest} do not wait for one, unless
 * {@code -Dshared-classes} is given too.
 */
public final class SharedClasses {
    private static final Path JAR = Program.ROOT.resolve("standalone/target/pricemill.jar");
    private static final Path LIBRARIES = JAR.resolveSibling("lib");
    private static final Path CACHE = JAR.resolveSibling("shared-classes");
    private static final Path FIRST_RUN = Program.ROOT.resolve("acceptance-tests/target/first-run");

    private static final boolean WANTED = System.getProperty("test") == null || Boolean.getBoolean("shared-classes");

    /** As the launcher spells it. An archive serves only a class path that starts so. */
    public static final String CLASS_PATH = JAR + ":" + LIBRARIES.resolve("*");

    private SharedClasses() {}

    /** Returns once {@code ./pricemill} starts as it does in daily use. */
    public static synchronized Path prepare() throws IOException {
        try (var otherForks = FileChannel.open(FIRST_RUN.resolveSibling("first-run.lock"), CREATE, WRITE)) {
            otherForks.lock();
            if (archive().isEmpty()) {
                runOnce();
            }
            return await().atMost(Program.PATIENCE)
                    .until(SharedClasses::archive, Optional::isPresent)
                    .orElseThrow();
        } catch (Exception e) {
            throw new IOException("The launcher made no class-data archive in " + CACHE, e);
        }
    }

    static void prepareForSuite() throws IOException {
        if (WANTED) {
            prepare();
        }
    }

    /** Java's options for a program that is started without the launcher. */
    public static List<String> options() throws IOException {
        String common = "@" + Program.ROOT.resolve("distribution/launcher/common.options");
        return WANTED ? List.of(common, "-XX:SharedArchiveFile=" + prepare()) : List.of();
    }

    /** The command's class path, then what only the tests have. */
    static String classPathWithTheTests() {
        return Stream.of(System.getProperty("java.class.path").split(":"))
                .filter(entry -> !Files.exists(LIBRARIES.resolve(Path.of(entry).getFileName())))
                .collect(joining(":", CLASS_PATH + ":", ""));
    }

    private static Optional<Path> archive() throws IOException {
        if (!Files.isDirectory(CACHE)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.list(CACHE)) {
            return files.filter(file -> file.toString().endsWith(".jsa"))
                    .filter(file -> file.toFile().lastModified() > JAR.toFile().lastModified())
                    .findFirst();
        }
    }

    private static void runOnce() throws Exception {
        FileSystemUtils.deleteRecursively(FIRST_RUN);
        try (var discord = new FakeDiscord();
                var shop = SimulatedShop.shopify(Items.numbered(10))) {
            var operator = new Operator(Files.createDirectories(FIRST_RUN));
            operator.configure(discord, "", Operator.shop("alder", shop));
            operator.typesAtOnce("run", "--once").exitsWith(0);
        }
    }
}
