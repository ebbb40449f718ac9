package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/** Loads the operator's configuration. */
public final class SettingsFile {
    private SettingsFile() {}

    /**
     * Reads and checks the whole file.
     *
     * @param environment the values of {@code ${NAME}}
     * @param platformNames the platforms that a shop may name; empty to accept any
     * @throws SettingsException with every mistake found, one a line, each with its place and its cure
     */
    public static Settings load(Path file, Map<String, String> environment, Collection<String> platformNames) {
        return load(file, new Variables(environment), platformNames);
    }

    /**
     * For a command that uses only these keys, such as {@code shops[].id}. Any other key whose variable is not set reads
     * as absent, so the result must start no service.
     */
    public static Settings loadFor(
            Set<String> keys, Path file, Map<String, String> environment, Collection<String> platformNames) {
        var variables = new Variables(environment, path -> keys.contains(path.replaceAll("\\[\\d+]", "[]")));
        return load(file, variables, platformNames);
    }

    private static Settings load(Path file, Variables variables, Collection<String> platformNames) {
        return parse(file, SettingsText.read(file), variables, platformNames);
    }

    static Settings parse(Path file, String text, Variables variables, Collection<String> platformNames) {
        return read(file, text, variables, root -> SettingsReader.read(root, file, platformNames));
    }

    /** What {@code reader} makes of the text, unless it met any mistake. */
    static <T> T read(Path file, String text, Variables variables, Function<Field, T> reader) {
        var problems = new Problems(file);
        T result = reader.apply(Field.root(YamlDocument.parse(file, text), variables, problems));
        problems.refuseIfAny();
        return result;
    }
}
