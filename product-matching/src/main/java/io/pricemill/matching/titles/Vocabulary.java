package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The built-in terms, brands and units, with the operator's aliases. */
public final class Vocabulary {
    private static final int SHORT_NAME = 2;

    private final Phrases<Term> terms = new Phrases<>();
    private final Set<String> hues = Set.copyOf(lines("hues.txt"));
    final Phrases<Unit> unitsAfter = new Phrases<>();
    final Phrases<Unit> unitsBefore = new Phrases<>();

    /** Each list of {@code aliases} holds spellings of one name. */
    public Vocabulary(List<List<String>> aliases) {
        lines("brands.txt").forEach(line -> add(Attribute.BRAND, spellings(line)));
        Attribute section = Attribute.NOISE;
        for (String line : lines("terms.txt")) {
            if (line.startsWith("[")) {
                section = Attribute.valueOf(line.substring(1, line.length() - 1).toUpperCase(Locale.ROOT));
            } else {
                for (String term : line.split(" ; ", -1)) {
                    add(section, spellings(term));
                }
            }
        }
        lines("units.txt").forEach(line -> addUnit(spellings(line)));
        aliases.forEach(this::addAlias);
    }

    Optional<Term> asColour(Word word) {
        return hues.contains(word.text()) ? Optional.of(new Term(Attribute.COLOUR, word.text())) : Optional.empty();
    }

    /** The tokens, with each spelling of a term made one token under the term's name. */
    List<Token> recognise(List<Token> tokens) {
        List<Token> result = new ArrayList<>(tokens.size());
        int offset = 0;
        for (int index = 0; index < tokens.size(); ) {
            Token token = tokens.get(index);
            int start = offset;
            Phrases.Found<Term> found = termAt(tokens, index, start);
            while (found == null
                    && token.kind() == Token.Kind.SYLLABLES
                    && start + 2 < token.text().length()) {
                start++;
                found = termAt(tokens, index, start);
            }
            if (found == null) {
                result.add(token.part(offset, token.text().length()));
                index++;
                offset = 0;
                continue;
            }
            if (start > offset) {
                result.add(token.part(offset, start));
            }
            result.add(tokenOf(found.value(), start == 0 ? token.gap() : Token.GLUED));
            boolean usedUp = found.end() == tokens.get(found.last()).text().length();
            index = usedUp ? found.last() + 1 : found.last();
            offset = usedUp ? 0 : found.end();
        }
        return result;
    }

    private Phrases.@Nullable Found<Term> termAt(List<Token> tokens, int index, int offset) {
        Phrases.Found<Term> found = terms.longestAt(tokens, index, offset);
        if (found == null || found.length() > SHORT_NAME) {
            return found;
        }
        // Two letters turn up by chance in codes, and two syllables of a brand in other words.
        Token token = tokens.get(index);
        if (token.kind() == Token.Kind.SYLLABLES) {
            return offset > 0 && found.value().attribute() == Attribute.BRAND ? null : found;
        }
        boolean inCode =
                token.gap() == Token.GLUED && index > 0 && tokens.get(index - 1).isNumber();
        boolean startsCode = found.value().attribute() == Attribute.EDITION
                && index + 1 < tokens.size()
                && tokens.get(index + 1).gap() == Token.GLUED;
        return inCode || startsCode || found.last() > index ? null : found;
    }

    private static Token tokenOf(Term term, char gap) {
        String name = term.name();
        if (isDigits(name)) {
            return new Token(name, Token.Kind.NUMBER, gap, null);
        }
        return new Token(name, Token.Kind.LETTERS, gap, term);
    }

    private static boolean isDigits(String name) {
        for (int at = 0; at < name.length(); at++) {
            if (!Character.isDigit(name.charAt(at))) {
                return false;
            }
        }
        return true;
    }

    private void add(Attribute attribute, List<String> spellings) {
        var term = new Term(attribute, Tokens.squeeze(spellings.get(0)));
        spellings.forEach(spelling -> terms.put(spelling, term));
    }

    /** An alias of a known term, such as a colour, is that term; and two known names become one, in every spelling. */
    private void addAlias(List<String> written) {
        List<String> spellings =
                written.stream().filter(each -> !Tokens.squeeze(each).isEmpty()).toList();
        if (spellings.isEmpty()) {
            return;
        }
        List<Term> known =
                spellings.stream().map(terms::get).filter(Objects::nonNull).toList();
        Term term = known.isEmpty() ? new Term(Attribute.SPELLING, Tokens.squeeze(spellings.get(0))) : known.get(0);
        terms.replaceAll(each -> known.contains(each) ? term : each);
        spellings.forEach(spelling -> terms.put(spelling, term));
    }

    private void addUnit(List<String> line) {
        List<String> head = List.of(line.get(0).split(" "));
        var dimension = Dimension.valueOf(head.get(0).toUpperCase(Locale.ROOT));
        var unit = new Unit(line.get(1), dimension, Double.parseDouble(head.get(1)), head.contains("imperial"));
        Phrases<Unit> units = head.contains("before") ? unitsBefore : unitsAfter;
        line.stream().skip(1).forEach(spelling -> units.put(spelling, unit));
    }

    private static List<String> spellings(String line) {
        return List.of(line.split(" = "));
    }

    private static List<String> lines(String file) {
        return DataFile.lines(Vocabulary.class, file);
    }
}
