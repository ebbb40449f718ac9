package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * How a {@link Stack} starts its database and services.
 *
 * @param namespace the words that run a command in a user namespace, as its root; none for the test's own
 * @param classesAhead a folder whose classes take the place of those in the services' jars
 */
public record Launcher(List<String> namespace, Optional<Path> classesAhead) {
    static final Launcher PLAIN = new Launcher(List.of(), Optional.empty());

    List<String> service(Path jar) {
        List<String> command = new ArrayList<>(namespace);
        command.addAll(List.of(Program.JAVA, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms64m"));
        command.addAll(classesAhead
                .map(classes -> List.of(
                        "-Dloader.path=" + classes,
                        "-cp",
                        jar.toString(),
                        "org.springframework.boot.loader.launch.PropertiesLauncher"))
                .orElse(List.of("-jar", jar.toString())));
        return command;
    }

    /** PostgreSQL refuses to run as root, which in a further user namespace it is not. */
    List<String> notAsRoot() {
        if (namespace.isEmpty() && !System.getProperty("user.name").equals("root")) {
            return List.of();
        }
        return Stream.concat(namespace.stream(), Stream.of("unshare", "-U")).toList();
    }
}
