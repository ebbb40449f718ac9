package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds the numbers of shades: 21N1, #120 and 23호. */
final class Shades {
    private static final int MAX_DIGITS = 3;
    private static final Set<String> UNDERTONES = Set.of("n", "c", "w", "y", "p", "r");

    private Shades() {}

    static List<Term> in(List<Token> tokens) {
        List<Term> shades = new ArrayList<>(0);
        for (int at = 0; at < tokens.size(); at++) {
            Token token = tokens.get(at);
            if (!token.isNumber() || token.text().length() > MAX_DIGITS || continuesCode(tokens, at)) {
                continue;
            }
            String number = Codes.withoutLeadingZeros(token.text());
            if (isGlued(tokens, at + 1)
                    && UNDERTONES.contains(tokens.get(at + 1).text())
                    && isGlued(tokens, at + 2)) {
                Token depth = tokens.get(at + 2);
                if (depth.isNumber() && depth.text().length() == 1 && !isGlued(tokens, at + 3)) {
                    shades.add(new Term(
                            Attribute.SHADE, number + tokens.get(at + 1).text() + depth.text()));
                }
            } else if (isGlued(tokens, at + 1) ? tokens.get(at + 1).is("호") : token.gap() == '#') {
                shades.add(new Term(Attribute.SHADE, number));
            }
        }
        return shades;
    }

    private static boolean continuesCode(List<Token> tokens, int at) {
        return at > 0 && tokens.get(at).isAttached() && tokens.get(at - 1).kind() != Token.Kind.SYLLABLES;
    }

    private static boolean isGlued(List<Token> tokens, int at) {
        return at < tokens.size() && tokens.get(at).gap() == Token.GLUED;
    }
}
