package io.pricemill.acceptance.compose;

import io.pricemill.acceptance.support.Program;
import io.pricemill.acceptance.support.SharedClasses;
import io.pricemill.model.Service;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/**
 * How a {@link Stack} starts its database and services.
 *
 * @param namespace the words that run a command in a user namespace, as its root; none for the test's own
 * @param classesAhead a folder whose classes take the place of the product's
 * @param triesJars whether each service's first process runs from the jar of its container. The others run the same
 *     main class from the command's libraries, which starts faster.
 */
public record Launcher(List<String> namespace, Optional<Path> classesAhead, boolean triesJars) {
    static final Launcher PLAIN = new Launcher(List.of(), Optional.empty(), true);

    List<String> service(Service service, boolean isFirst) throws IOException {
        List<String> command = new ArrayList<>(namespace);
        command.addAll(Program.JAVA_WITH_OPTIONS);
        if (triesJars && isFirst) {
            Path jar = Program.ROOT.resolve("%1$s-service/target/%1$s-service-app.jar".formatted(service.code()));
            command.addAll(List.of("-jar", jar.toString()));
        } else {
            String ahead = classesAhead.map(folder -> folder + ":").orElse("");
            command.addAll(SharedClasses.options());
            command.addAll(List.of("-cp", ahead + SharedClasses.CLASS_PATH, mainClassOf(service)));
        }
        return command;
    }

    private static String mainClassOf(Service service) {
        return "io.pricemill.%s.%sApplication".formatted(service.code(), StringUtils.capitalize(service.code()));
    }

    /** PostgreSQL refuses to run as root, which in a further user namespace it is not. */
    List<String> notAsRoot() {
        if (namespace.isEmpty() && !System.getProperty("user.name").equals("root")) {
            return List.of();
        }
        return Stream.concat(namespace.stream(), Stream.of("unshare", "-U")).toList();
    }
}
