package io.pricemill.embedded;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.security.SecureRandom;
import java.util.HexFormat;
import org.apache.commons.io.file.PathUtils;

/** A folder that only its owner can enter, and whose parts appear whole or not at all. */
final class ServerFolder {
    private static final String UNFINISHED = "unfinished";
    private static final int PASSWORD_BYTES = 24;
    private static final SecureRandom RANDOM = new SecureRandom();

    /** Writes a file or folder at a path that does not exist yet. */
    interface Maker {
        void make(Path draft) throws IOException;
    }

    private final Path root;

    private ServerFolder(Path root) {
        this.root = root;
    }

    /** Creates the folder if need be. Its real path must have none of the {@code unusable} characters. */
    static ServerFolder open(Path path, String unusable) throws IOException {
        var folder = new ServerFolder(Files.createDirectories(path).toRealPath());
        folder.refuseCharacters(unusable);
        folder.refuseOtherOwner();
        folder.keepPrivate(folder.root);
        return folder;
    }

    /** Explains a failure to use the folder's files. */
    static OperatorException unusable(String server, Path path, IOException cause) {
        String message = "%s cannot use %s (%s: %s). Check that it is a folder that this user may write to, "
                + "and that the disk has room; or choose another with --data.";
        String kind = cause.getClass().getSimpleName();
        return new OperatorException(message.formatted(server, path, kind, cause.getMessage()), cause);
    }

    Path root() {
        return root;
    }

    Path resolve(String name) {
        return root.resolve(name);
    }

    /** Returns the named part, making it first if it is absent. A part that exists is never touched. */
    Path once(String name, Maker maker) throws IOException {
        Path part = resolve(name);
        if (Files.exists(part)) {
            return part;
        }
        Path unfinished = resolve(UNFINISHED);
        if (Files.exists(unfinished)) {
            PathUtils.deleteDirectory(unfinished);
        }
        Path draft = Files.createDirectory(unfinished).resolve(name);
        maker.make(draft);
        Files.move(draft, part, StandardCopyOption.ATOMIC_MOVE);
        Files.delete(unfinished);
        syncNames();
        return part;
    }

    Path passwordFile() {
        return resolve("password");
    }

    /** The server's password, generated on first use. */
    String password() throws IOException {
        Path file = once(passwordFile().getFileName().toString(), ServerFolder::writeNewPassword);
        return Files.readString(file, UTF_8).strip();
    }

    void keepPrivate(Path directory) throws IOException {
        if (isPosix()) {
            Files.setPosixFilePermissions(directory, PosixFilePermissions.fromString("rwx------"));
        }
    }

    /** Whether this process runs as root; {@link #open} has seen to it that the folder is its own. */
    boolean belongsToRoot() throws IOException {
        return isPosix() && Files.getAttribute(root, "unix:uid").equals(0);
    }

    private static void writeNewPassword(Path file) throws IOException {
        byte[] secret = new byte[PASSWORD_BYTES];
        RANDOM.nextBytes(secret);
        String password = HexFormat.of().formatHex(secret);
        Files.writeString(file, password, UTF_8, StandardOpenOption.CREATE_NEW, StandardOpenOption.SYNC);
    }

    private void refuseCharacters(String unusable) {
        for (Path name : root) {
            for (char character : name.toString().toCharArray()) {
                if (unusable.indexOf(character) >= 0) {
                    String message = "The built-in servers cannot work in a path with the character %s in it: %s. "
                            + "Choose another folder with --data.";
                    throw new OperatorException(message.formatted(character, root));
                }
            }
        }
    }

    // One start under sudo would otherwise leave files that the real owner can no longer open.
    private void refuseOtherOwner() throws IOException {
        Path probe = resolve("owner-probe");
        Files.deleteIfExists(probe);
        UserPrincipal user = Files.getOwner(Files.createFile(probe));
        Files.delete(probe);
        UserPrincipal owner = Files.getOwner(root);
        if (isPosix() && !owner.equals(user)) {
            String message = "%s belongs to %s, but Pricemill is running as %s. "
                    + "Run it as the owner, or hand the data folder over with chown -R.";
            throw new OperatorException(message.formatted(root, owner.getName(), user.getName()));
        }
    }

    // A rename survives a power cut only once its folder is synced, which Windows does not offer.
    private void syncNames() throws IOException {
        if (isPosix()) {
            try (FileChannel folder = FileChannel.open(root)) {
                folder.force(true);
            }
        }
    }

    private boolean isPosix() {
        return root.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
