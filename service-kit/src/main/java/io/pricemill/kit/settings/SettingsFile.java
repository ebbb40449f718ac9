package io.pricemill.kit.settings;

import java.nio.file.Path;
import java.util.Collection;
import java.util.Map;
import org.yaml.snakeyaml.nodes.Node;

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
        Node document = YamlDocument.parse(file, SettingsText.read(file));
        var problems = new Problems(file);
        Field root = Field.root(document, new Variables(environment), problems);
        Settings settings = SettingsReader.read(root, file, platformNames);
        problems.refuseIfAny();
        return settings;
    }
}
