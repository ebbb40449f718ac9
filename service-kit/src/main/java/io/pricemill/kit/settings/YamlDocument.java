package io.pricemill.kit.settings;

import io.pricemill.model.PlainText;
import java.nio.file.Path;
import java.util.Objects;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.composer.Composer;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.Tag;
import org.yaml.snakeyaml.parser.ParserImpl;
import org.yaml.snakeyaml.reader.ReaderException;
import org.yaml.snakeyaml.reader.StreamReader;
import org.yaml.snakeyaml.resolver.Resolver;

/** Parses YAML into nodes, which keep each value as it was typed, and where. Errors never quote the text. */
final class YamlDocument {
    private static final int MOST_DEPTH = 20;
    private static final int MOST_ALIASES = 10_000;
    private static final int LONGEST_PROBLEM = 120;

    private YamlDocument() {}

    static Node parse(Path file, String text) {
        var options = new LoaderOptions();
        options.setNestingDepthLimit(MOST_DEPTH);
        options.setMaxAliasesForCollections(MOST_ALIASES);
        var reader = new StreamReader(Variables.shield(text));
        Node document;
        try {
            document = new Composer(new ParserImpl(reader, options), new Resolver(), options).getSingleNode();
        } catch (MarkedYAMLException e) {
            throw syntaxError(file, text, e);
        } catch (ReaderException e) {
            Place place = Place.at(text, Math.max(0, text.indexOf(e.getCodePoint())));
            String message = "the character U+%04X is not allowed. Remove it, and save the file as plain UTF-8 text.";
            throw new SettingsException(place.report(file, message.formatted(e.getCodePoint())));
        } catch (YAMLException e) {
            String message = "the file nests more than " + MOST_DEPTH + " levels deep, or has more than " + MOST_ALIASES
                    + " aliases. Simplify it.";
            throw new SettingsException(Place.of(reader.getMark()).report(file, message));
        } catch (IllegalArgumentException e) {
            String message = "this escape names no character. Put the value in single quotes.";
            throw new SettingsException(Place.of(reader.getMark()).report(file, message));
        }
        if (document == null || document.getTag().equals(Tag.NULL)) {
            throw new SettingsException(new Place(1, 1).report(file, "the file is empty. " + SettingsText.MINIMAL));
        }
        return document;
    }

    private static SettingsException syntaxError(Path file, String text, MarkedYAMLException error) {
        // Some problems end in an alias or a tag copied from the file, which could be a misplaced address.
        String problem = PlainText.oneLine(error.getProblem().replaceAll("\\S*/\\S*", "…"), LONGEST_PROBLEM);
        Place place = Place.of(error.getProblemMark());
        Mark context = error.getContextMark();
        if (context != null && context.getLine() + 1 != place.line()) {
            problem += ", in what begins on line " + (context.getLine() + 1);
        }
        String line = text.lines().skip(place.line() - 1L).findFirst().orElse("");
        String cure = cure(problem + " " + Objects.toString(error.getContext()), line);
        String message = "this is not valid YAML (" + problem + "). " + cure + noBreakSpaceHint(text);
        return new SettingsException(place.report(file, message));
    }

    // It comes with text copied from a web page, cannot be seen, and often trips the parser only on a later line.
    private static String noBreakSpaceHint(String text) {
        int index = text.indexOf('\u00A0');
        if (index < 0) {
            return "";
        }
        Place place = Place.at(text, index);
        return " Line %s has a no-break space in column %s: replace it with an ordinary one."
                .formatted(place.line(), place.column());
    }

    private static String cure(String problem, String line) {
        if (line.indexOf('\t') >= 0) {
            return "Replace the tabs with spaces.";
        }
        if (line.startsWith("```")) {
            return "Remove the ``` lines, which are Markdown.";
        }
        if (problem.contains("another document")) {
            return "Remove this --- line: the configuration is one document.";
        }
        if (problem.contains("alias")) {
            return "Define the anchor (&name) above its alias (*name), or put the value in quotes.";
        }
        if (problem.contains("escape")) {
            return "Put a value with backslashes in single quotes.";
        }
        if (problem.contains("quoted scalar")) {
            return "Close the quotation mark.";
        }
        if (problem.contains("flow")) {
            return "Close each [ and {, and put a value in quotes if it has any of , ? [ ] { } in it.";
        }
        return "Line up the keys of a section, put a space after each key's colon, "
                + "and put a value in quotes if it holds \": \" or starts with a symbol.";
    }
}
