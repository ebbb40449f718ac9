package io.pricemill.embedded;

import io.pricemill.model.OperatorException;
import io.zonky.test.db.postgres.embedded.DefaultPostgresBinaryResolver;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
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
    static Path unpackInto(ServerFolder folder) throws IOException {
        return folder.once(PREFIX + checksum(), PostgresArchive::unpack);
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

    private static String checksum() throws IOException {
        try (var archive = new CheckedInputStream(open(), new CRC32())) {
            archive.transferTo(OutputStream.nullOutputStream());
            return Long.toHexString(archive.getChecksum().getValue());
        }
    }

    private static void unpack(Path target) throws IOException {
        try (var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(open())), "UTF-8")) {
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

    private static InputStream open() throws IOException {
        String system = SystemUtils.IS_OS_MAC ? "Darwin" : SystemUtils.IS_OS_WINDOWS ? "Windows" : SystemUtils.OS_NAME;
        try {
            return DefaultPostgresBinaryResolver.INSTANCE.getPgBinary(system, SystemUtils.OS_ARCH);
        } catch (IllegalStateException e) {
            String message = "This build has no PostgreSQL for %s on %s. "
                    + "Build Pricemill on this machine, or set PRICEMILL_DATABASE_URL to a server of your own.";
            throw new OperatorException(message.formatted(SystemUtils.OS_NAME, SystemUtils.OS_ARCH), e);
        }
    }
}
