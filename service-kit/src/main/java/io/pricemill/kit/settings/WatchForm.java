package io.pricemill.kit.settings;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.model.watches.PriceWatch;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.Tag;

/** A watch as a form or a command line gives it, with the configuration's keys. A blank value is no value. */
public record WatchForm(
        @Nullable String product,
        @Nullable String brand,
        @Nullable String search,
        @Nullable String name,
        @Nullable String target,
        @Nullable String currency,
        @Nullable String drop,
        @Nullable String recordLow,
        @Nullable String restock) {
    private static final WatchesReader.Cures CURES = new WatchesReader.Cures(
            "Give one, and leave the others out.", "Ask for a target, a drop, a record low or a restock.");

    /** Reads it as the configuration's watches are read. A {@link UsageException} has a line for each mistake. */
    public PriceWatch read() {
        var problems = new Problems(Path.of(""));
        Optional<PriceWatch> watch = WatchesReader.watch(Field.root(asYaml(), Variables.OFF, problems), CURES);
        if (!problems.messages().isEmpty()) {
            throw new UsageException(String.join("\n", problems.messages()));
        }
        return watch.orElseThrow();
    }

    /** Built from nodes, so no value is ever parsed as YAML. */
    private MappingNode asYaml() {
        List<NodeTuple> entries = new ArrayList<>();
        add(entries, "product", product);
        add(entries, "brand", brand);
        add(entries, "search", search);
        add(entries, "name", name);
        add(entries, "target", target);
        add(entries, "currency", currency);
        add(entries, "drop", drop);
        add(entries, "record-low", recordLow);
        add(entries, "restock", restock);
        return new MappingNode(Tag.MAP, true, entries, line(0), line(0), DumperOptions.FlowStyle.BLOCK);
    }

    private static void add(List<NodeTuple> entries, String key, @Nullable String value) {
        if (value != null && !value.isBlank()) {
            // Like mistakes in one place would count as one.
            Mark place = line(entries.size() + 1);
            entries.add(new NodeTuple(text(key, place), text(value, place)));
        }
    }

    private static ScalarNode text(String value, Mark place) {
        return new ScalarNode(Tag.STR, value, place, place, DumperOptions.ScalarStyle.PLAIN);
    }

    private static Mark line(int number) {
        return new Mark("form", 0, number, 0, new int[0], 0);
    }
}
