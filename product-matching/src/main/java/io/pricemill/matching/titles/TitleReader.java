package io.pricemill.matching.titles;

import static java.util.Objects.requireNonNullElse;

import io.pricemill.matching.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads offers into {@link Title}s. Several threads may use it at once. */
public final class TitleReader {
    /** Text past these limits is not read. */
    private static final int MAX_TITLE = 400;

    private static final int MAX_NAME = 80;
    private static final int MIN_FIRST_NAME = 2;
    private static final int MAX_DESCRIPTION = 600;
    private static final int INCLUSION_REACH = 4;
    private static final Set<String> INCLUDES = Set.of("with", "w", "includes", "including", "incl", "+");
    private static final Map<String, String> LETTER_SIZES = Map.of("s", "small", "m", "medium", "l", "large");
    private static final Term SET = new Term(Attribute.SET, "set");
    private static final Pattern NETWORK = Pattern.compile("(?<![\\d.,])[2-5]G\\b");

    private final Vocabulary vocabulary;
    private final Map<Word, Word> knownWords = new ConcurrentHashMap<>();
    private final Memo<String, List<Word>> brands = new Memo<>(this::wordsOf);
    private final Memo<List<Term>, List<Term>> knownTerms = Memo.ofValues();
    private final Memo<List<Measure>, List<Measure>> knownMeasures = Memo.ofValues();
    private final Memo<Pack, Pack> knownPacks = Memo.ofValues();

    public TitleReader(Vocabulary vocabulary) {
        this.vocabulary = vocabulary;
    }

    public Title read(Item item) {
        String title = start(item.title(), MAX_TITLE);
        var quantities = new Quantities(new Line(Tokens.of(title), vocabulary));
        List<Token> tokens = vocabulary.recognise(withLetterTerms(quantities.rest));
        List<Word> words = wordsOf(tokens);
        List<Term> terms = termsOf(tokens);
        if (!quantities.hasASize() && quantities.pack().pieces() == 0 && !words.isEmpty()) {
            vocabulary.asColour(words.get(words.size() - 1)).ifPresent(terms::add);
        }
        if (quantities.addsASecondItem() && !terms.contains(SET)) {
            terms.add(SET);
        }
        terms.addAll(Shades.in(quantities.rest));

        List<Word> brand = brands.of(start(item.brand(), MAX_NAME));
        int makerWords = Math.min(words.size(), makerBeforeBracket(title));
        String brandName =
                !brand.isEmpty() ? firstName(brand) : makerWords > 0 ? firstName(words) : leadingBrand(words);
        String text = Title.runTogether(words);
        if (brandName != null && !text.contains(brandName)) {
            words.addAll(0, brand);
            text = Title.runTogether(words);
            makerWords += brand.size();
        }
        String partNumber = Codes.partNumber(start(item.mpn(), MAX_NAME));
        String fullText =
                Tokens.squeeze(title + start(item.mpn(), MAX_NAME) + start(item.description(), MAX_DESCRIPTION));
        boolean hasSyllables = hasSyllables(words);
        Pack pack = quantities.pack();
        return new Title(
                List.copyOf(words),
                makerWords,
                text,
                knownTerms.of(List.copyOf(terms)),
                knownMeasures.of(List.copyOf(quantities.measures)),
                pack.isStated() ? knownPacks.of(pack) : pack,
                brandName,
                partNumber,
                Codes.in(title, quantities.rest, partNumber),
                fullText,
                hasSyllables,
                comesInVariants(terms, quantities),
                !hasSyllables && namesANetwork(item.title()));
    }

    private static boolean hasSyllables(List<Word> words) {
        for (Word word : words) {
            if (word.kind() == Word.Kind.SYLLABLE) {
                return true;
            }
        }
        return false;
    }

    private static boolean comesInVariants(List<Term> terms, Quantities quantities) {
        for (Term term : terms) {
            if (term.attribute() == Attribute.FORM || term.attribute() == Attribute.SHADE) {
                return true;
            }
        }
        for (Measure measure : quantities.measures) {
            if (measure.dimension().isSize() || measure.dimension().isFit()) {
                return true;
            }
        }
        return quantities.pack().pieces() > 1;
    }

    private static boolean namesANetwork(String title) {
        for (int at = title.indexOf('G', 1); at > 0; at = title.indexOf('G', at + 1)) {
            if (Character.isDigit(title.charAt(at - 1))) {
                return NETWORK.matcher(title).find();
            }
        }
        return false;
    }

    /** Korean shops write the maker in front, as in "농심)신라면". */
    private int makerBeforeBracket(String title) {
        int end = title.indexOf(')');
        boolean unopened = end > 0 && title.lastIndexOf('(', end) < 0;
        return unopened ? brands.of(title.substring(0, end)).size() : 0;
    }

    /** A lone S, M or L is a clothing size, and the sign of "S24+" is a word. */
    private static List<Token> withLetterTerms(List<Token> tokens) {
        List<Token> result = new ArrayList<>(tokens);
        for (int at = 1; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            boolean endsRun = at + 1 == tokens.size()
                    || tokens.get(at + 1).gap() == ' '
                    || tokens.get(at + 1).gap() == '/';
            String size = token.text().length() == 1 ? LETTER_SIZES.get(token.text()) : null;
            if (size != null
                    && endsRun
                    && (token.gap() == ' '
                            || (token.gap() == '/' && !tokens.get(at - 1).isNumber()))) {
                result.set(at, new Token(size, Token.Kind.LETTERS, ' ', null));
            } else if (token.is("+")
                    && token.gap() == Token.GLUED
                    && endsRun
                    && (tokens.get(at - 1).isNumber() || tokens.get(at - 1).is("pro"))) {
                result.set(at, new Token("plus", Token.Kind.LETTERS, ' ', null));
            }
        }
        return result;
    }

    private List<Word> wordsOf(String name) {
        return List.copyOf(wordsOf(vocabulary.recognise(Tokens.of(name))));
    }

    private List<Word> wordsOf(List<Token> tokens) {
        List<Word> words = new ArrayList<>();
        for (Token token : tokens) {
            Term term = token.term();
            boolean afterNumber = token.gap() == Token.GLUED
                    && !words.isEmpty()
                    && words.get(words.size() - 1).isNumber();
            if (afterNumber
                    && token.kind() == Token.Kind.LETTERS
                    && token.text().length() <= 2
                    && (term == null || term.attribute() != Attribute.NOISE)
                    && !Tokens.isSyllable(token.text().charAt(0))) {
                words.add(word(token.text(), Word.Kind.SUFFIX, null));
            } else if (term != null) {
                if (term.attribute() != Attribute.NOISE) {
                    words.add(word(token.text(), Word.Kind.LETTERS, term.attribute()));
                }
            } else if (token.isNumber()) {
                words.add(word(plainNumber(token.text()), Word.Kind.NUMBER, null));
            } else if (token.kind() == Token.Kind.LETTERS) {
                words.add(word(token.text(), Word.Kind.LETTERS, null));
            } else if (token.kind() == Token.Kind.SYLLABLES) {
                for (int at = 0; at < token.text().length(); at++) {
                    char syllable = token.text().charAt(at);
                    words.add(word(String.valueOf(syllable), Word.Kind.SYLLABLE, null));
                }
            }
        }
        return words;
    }

    private static List<Term> termsOf(List<Token> tokens) {
        List<Term> terms = new ArrayList<>(2);
        int included = -1;
        for (int at = 0; at < tokens.size(); at++) {
            Term term = tokens.get(at).term();
            if (INCLUDES.contains(tokens.get(at).text())) {
                included = at + INCLUSION_REACH;
            }
            if (term == null || term.attribute().compareTo(Attribute.BRAND) < 0 || terms.contains(term)) {
                continue;
            }
            // Headphones "with case" are no accessory.
            if ((term.attribute() != Attribute.ACCESSORY && term.attribute() != Attribute.ATTACHMENT)
                    || at > included) {
                terms.add(term);
            }
        }
        return terms;
    }

    private static @Nullable String leadingBrand(List<Word> words) {
        return !words.isEmpty() && words.get(0).attribute() == Attribute.BRAND
                ? words.get(0).text()
                : null;
    }

    /** Shops lengthen a brand at will, as in "LG Electronics", so only its start counts. */
    private static String firstName(List<Word> brand) {
        if (brand.get(0).text().length() >= MIN_FIRST_NAME) {
            return brand.get(0).text();
        }
        var name = new StringBuilder();
        for (Word word : brand) {
            name.append(word.text());
            if (name.length() >= MIN_FIRST_NAME) {
                break;
            }
        }
        return name.toString();
    }

    /** 07 is 7, and 10.0 is 10. */
    private static String plainNumber(String number) {
        String plain = Codes.withoutLeadingZeros(number);
        return plain.endsWith(".0") ? plain.substring(0, plain.length() - 2) : plain;
    }

    private Word word(String text, Word.Kind kind, @Nullable Attribute attribute) {
        var word = new Word(text, kind, attribute);
        Word known = knownWords.get(word);
        return known != null ? known : requireNonNullElse(knownWords.putIfAbsent(word, word), word);
    }

    private static String start(@Nullable String text, int length) {
        return text == null ? "" : text.substring(0, Math.min(length, text.length()));
    }
}
