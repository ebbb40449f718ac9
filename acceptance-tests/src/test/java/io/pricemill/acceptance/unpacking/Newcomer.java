package io.pricemill.acceptance.unpacking;

import io.pricemill.acceptance.support.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * An ordinary user in the C locale, whose home has a space and Korean letters in its name. Commands go through a
 * script, since the tests' own Java may be unable to spell that name.
 */
final class Newcomer {
    static final String HOME = "가격 비교";

    private static final List<String> AS_NOBODY =
            List.of("setpriv", "--reuid=65534", "--regid=65534", "--clear-groups");

    private final Path folder;

    Newcomer(Path folder) throws IOException {
        this.folder = Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    }

    /** Runs lines of bash in the home. {@code $outside} is the folder around it. */
    Program types(String lines) throws IOException {
        Path script = Files.createTempFile(folder, "typed", ".sh");
        Files.writeString(script, """
                set -e
                outside=$PWD HOME="$PWD/%s"
                unset XDG_CACHE_HOME
                mkdir -p "$HOME" && cd
                %s
                """.formatted(HOME, lines));
        Files.setPosixFilePermissions(script, PosixFilePermissions.fromString("rw-r--r--"));

        List<String> command = new ArrayList<>(System.getProperty("user.name").equals("root") ? AS_NOBODY : List.of());
        command.addAll(List.of("bash", script.toString()));
        Map<String, String> environment =
                Map.of("LANG", "C", "LC_ALL", "C", "JAVA_HOME", System.getProperty("java.home"), "PRICEMILL_PORT", "0");
        return new Program(folder, environment, command);
    }
}
