package io.pricemill.embedded;

import io.pricemill.model.OperatorException;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.SystemUtils;
import org.tukaani.xz.XZInputStream;

/** The PostgreSQL build on the class path. */
final class PostgresArchive {
    private static final String PREFIX = "programs-";

    private PostgresArchive() {}

    /** Returns the folder of this build's programs, unpacking them on first use. */
    static Path unpackInto(ServerFolder folder, HostSystem system) throws IOException {
        URL archive = find(system);
        return folder.once(PREFIX + checksum(archive), target -> unpack(archive, target));
    }

    /** Frees the room taken by the builds that came before {@code current}. */
    static void removeOthers(ServerFolder folder, Path current) throws IOException {
        try (DirectoryStream<Path> builds = Files.newDirectoryStream(folder.root(), PREFIX + "*")) {
            for (Path build : builds) {
                if (!build.equals(current)) {
                    PathUtils.deleteDirectory(build);
                }
            }
        }
    }

    /** Whether the executable is part of any build unpacked in this folder. */
    static boolean holds(ServerFolder folder, String executable) {
        return executable.startsWith(folder.resolve(PREFIX).toString());
    }

    // Its jar's index has the checksum, so a start that unpacks nothing does not read the archive.
    private static String checksum(URL archive) throws IOException {
        var inJar = (JarURLConnection) archive.openConnection();
        return Long.toHexString(inJar.getJarEntry().getCrc());
    }

    private static void unpack(URL archive, Path target) throws IOException {
        try (var packed = new BufferedInputStream(archive.openStream());
                var tar = new TarArchiveInputStream(new XZInputStream(packed), "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                if (!entry.isDirectory()) {
                    write(entry, tar, entry.resolveIn(target));
                }
            }
        }
    }

    private static void write(TarArchiveEntry entry, InputStream content, Path file) throws IOException {
        Path directory = Files.createDirectories(file.getParent());
        if (entry.isSymbolicLink()) {
            Files.createSymbolicLink(file, Path.of(entry.getLinkName()));
            return;
        }
        Files.copy(content, file);
        if (directory.endsWith("bin") && !file.toFile().setExecutable(true)) {
            throw new IOException("cannot make " + file + " executable");
        }
    }

    private static URL find(HostSystem system) {
        String message =
                "This build has no PostgreSQL for %s on %s. " + "Set PRICEMILL_DATABASE_URL to a server of your own.";
        return system.postgresArchive()
                .map(PostgresArchive.class.getClassLoader()::getResource)
                .orElseThrow(() -> new OperatorException(message.formatted(SystemUtils.OS_NAME, SystemUtils.OS_ARCH)));
    }
}
