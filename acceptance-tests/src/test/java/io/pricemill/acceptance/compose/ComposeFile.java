package io.pricemill.acceptance.compose;

import static java.util.stream.Collectors.joining;

import io.pricemill.acceptance.support.Program;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The environments in docker-compose.yml, with the containers' addresses and paths replaced by local ones. */
final class ComposeFile {
    private final JsonNode services;
    private final Map<String, String> replacements;

    ComposeFile(Map<String, String> replacements) throws IOException {
        Object yaml = new Yaml(manyAliases()).load(Files.readString(Program.ROOT.resolve("docker-compose.yml")));
        this.services = JsonMapper.shared().valueToTree(yaml).get("services");
        this.replacements = replacements;
    }

    Map<String, String> environmentOf(String service) {
        Map<String, String> environment = new HashMap<>();
        services.get(service)
                .get("environment")
                .forEachEntry((name, value) -> environment.put(name, local(value.asString())));
        return environment;
    }

    private static LoaderOptions manyAliases() {
        var options = new LoaderOptions();
        options.setMaxAliasesForCollections(200);
        return options;
    }

    /** The address that the service's health check asks. */
    URI healthCheckOf(String service) {
        JsonNode command = services.get(service).at("/healthcheck/test");
        return URI.create(command.get(command.size() - 1).asString());
    }

    /** A variable that must be set has its name as its value, and any other has its default. */
    private String local(String value) {
        String plain = value.replaceAll("\\$\\{(\\w+):\\?[^}]*}", "$1").replaceAll("\\$\\{\\w+:-([^}]*)}", "$1");
        String anyOf = replacements.keySet().stream().map(Pattern::quote).collect(joining("|"));
        return Pattern.compile(anyOf)
                .matcher(plain)
                .replaceAll(found -> Matcher.quoteReplacement(replacements.get(found.group())));
    }
}
