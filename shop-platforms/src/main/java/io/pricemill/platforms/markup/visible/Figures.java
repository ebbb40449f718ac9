package io.pricemill.platforms.markup.visible;

import io.pricemill.platforms.money.PriceText;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the amounts in a stretch of a page, also where sign, units and cents each have an element of their own. */
final class Figures {
    private static final int MAX_PIECE_LENGTH = 160;
    private static final int MAX_LABEL_LENGTH = 45;
    private static final int MAX_SIGN_LENGTH = 5;
    /** Longer than any match of {@link #SIGN_BEFORE}. */
    private static final int SIGN_REACH = 14;

    private static final int MAX_WHOLE_DIGITS = 12;
    private static final int SAME_AMOUNT = 2;
    private static final int SAME_ROW = 3;

    /** Korean, Chinese and Japanese may count in myriads: 1만 2,900. */
    private static final String SCALED =
            "\\d{1,4}+(?:[.,]\\d{1,3})?[억만천億万萬千]{1,2}(?: ?\\d[\\d,]{0,4}+[만천백万萬千]{0,2}){0,3}+";

    private static final Pattern NUMBER = Pattern.compile("(?U)" + SCALED
            + "|\\d{1,12}+(?:[.,'’٫٬]\\d{1,6}+| \\d{3}(?!\\d)){0,5}+(?:[.,:][-–—]{1,2}|€\\d\\d(?!\\d))?");
    private static final Pattern HAS_CENTS = Pattern.compile(".*[.,:€](?:\\d{1,2}|[-–—]+)");
    private static final Pattern CENTS = Pattern.compile("[.,]? ?(\\d\\d)( ?[^\\d%]{0,5})");
    private static final Pattern SIGN_BEFORE =
            Pattern.compile("(?:(?<![A-Za-z])[A-Z]{1,3} ?)?\\p{Sc} ?$|(?<![\\p{L}.])[\\p{L}./]{1,5} ?$");
    private static final Pattern SIGN_AFTER =
            Pattern.compile(" ?(?:\\p{Sc}(?: ?[A-Z]{3}\\b)?|[원円元]|[A-Z]{1,2}\\p{Sc}|\\p{L}[\\p{L}.]{0,5}+(?!\\p{L}))");
    private static final Pattern SIGNED_AMOUNT = Pattern.compile("(?:[A-Z]{0,3}\\p{Sc}|[A-Z]{3} ?)\\d");
    private static final Pattern CODE = Pattern.compile(" ?[A-Z]{3}\\b");

    /** In Chinese and Japanese a discount is given in tenths. */
    private static final Pattern RATE = Pattern.compile(" ?[%％折割]");

    private static final Pattern MINOR_UNIT = Pattern.compile("(?:p| ?¢)(?![\\p{L}\\d])");

    private static final Pattern JOINT = Pattern.compile("[.,\\p{Sc}]");
    private static final Pattern QUALIFIER =
            Pattern.compile("(?i)(?:/|per |pro |a month|off$|이상|\\(?(?:inc|inkl|ex)l?\\W|\\(?excl).*");
    private static final Verdicts HAS_CURRENCY_SIGN = new Verdicts(PriceText::hasCurrencySign);

    private final List<Piece> pieces;
    private final Naming naming;
    private final @Nullable String currencyHint;
    private final List<Figure> found = new ArrayList<>();
    private int next;
    private int lastUsed = -1;

    private Figures(List<Piece> pieces, Naming naming, @Nullable String currencyHint) {
        this.pieces = pieces;
        this.naming = naming;
        this.currencyHint = currencyHint;
    }

    static List<Figure> in(List<Piece> pieces, Naming naming, @Nullable String currencyHint) {
        Figures figures = new Figures(pieces, naming, currencyHint);
        while (figures.next < pieces.size()) {
            figures.readPiece(figures.next++);
        }
        return figures.found;
    }

    private void readPiece(int at) {
        String text = pieces.get(at).text();
        if (text.length() > MAX_PIECE_LENGTH || !hasDigit(text)) {
            return;
        }
        Matcher number = NUMBER.matcher(text);
        int labelStart = 0;
        while (number.find()) {
            String before = text.substring(labelStart, number.start());
            Tail tail = withCents(at, new Tail(number.group(), text.substring(number.end()), false));
            int prose = text.length() - number.group().length();
            String label = labelStart == 0 ? leadUp(at, before) : before;
            if (add(at, label, inMajorUnits(at, label, tail), prose)) {
                labelStart = number.end();
            }
        }
    }

    /** A number and the rest of its piece; {@code joined} where its cents came from another. */
    private record Tail(String number, String rest, boolean joined) {}

    /** Turns 85p into 0.85£, though not the 720p of a description. */
    private Tail inMajorUnits(int at, String before, Tail tail) {
        Matcher unit = MINOR_UNIT.matcher(tail.rest());
        if (!unit.lookingAt()
                || !tail.number().matches("\\d{1,3}(?:\\.\\d)?")
                || !signBefore(before).isEmpty()) {
            return tail;
        }
        boolean pence = unit.group().equals("p");
        if (pence && (tail.number().length() > 2 || !isNamedPrice(pieces.get(at)))) {
            return tail;
        }
        String amount = new BigDecimal(tail.number()).movePointLeft(2).toPlainString();
        return new Tail(amount, (pence ? "£" : "$") + tail.rest().substring(unit.end()), false);
    }

    private Tail withCents(int at, Tail whole) {
        String between = whole.rest().strip();
        int centsAt = at + 1;
        if (between.isEmpty() && isJoint(neighbour(at, centsAt, SAME_AMOUNT))) {
            between = pieces.get(centsAt++).text();
        }
        if (between.length() > 1 || !(between.isEmpty() || isJoint(between))) {
            return whole;
        }
        Matcher cents = CENTS.matcher(neighbour(at, centsAt, SAME_AMOUNT));
        if (!cents.matches() || HAS_CENTS.matcher(whole.number()).matches() || !continues(at, centsAt, between)) {
            return whole;
        }
        next = centsAt + 1;
        String units = whole.number().replaceAll("[.,'’ ]", "");
        boolean raised = pieces.get(centsAt).element().nameIs("sup");
        return new Tail(units + "." + cents.group(1), between.replaceAll("[.,]", "") + cents.group(2), raised);
    }

    /** What may stand between units and cents. */
    private static boolean isJoint(String text) {
        return JOINT.matcher(text).matches();
    }

    // Two digits after an amount may as well be a second price, or a count of reviews.
    private boolean continues(int at, int centsAt, String between) {
        Piece cents = pieces.get(centsAt);
        if (naming.isStruck(pieces.get(at).element()) != naming.isStruck(cents.element())
                && !cents.element().parents().contains(pieces.get(at).element())) {
            return false;
        }
        return cents.element().nameIs("sup")
                || cents.element().nameIs("small")
                || (between + cents.text()).matches("[.,].*")
                || cents.element().className().matches("(?i).*(?:cent(?!er)|dec|fraction|penny|pence|minor|sup).*")
                || (cents.text().length() == 2 && pieces.get(at).isBeside(cents, 1) && isNamedPrice(cents));
    }

    /** The text before a number, reaching into earlier pieces for a sign and a label. */
    private String leadUp(int at, String own) {
        String text = own;
        int from = at - 1;
        String sign = from > lastUsed ? neighbour(at, from, SAME_AMOUNT) : "";
        if (text.isBlank() && isSign(sign)) {
            text = sign;
            from--;
        }
        String label = from > lastUsed ? neighbour(at, from, SAME_ROW) : "";
        if (label.equals(":")) {
            from--;
            label = neighbour(at, from, SAME_ROW);
        }
        boolean isLabel = !label.isEmpty()
                && label.length() <= MAX_LABEL_LENGTH
                && text.length() <= MAX_SIGN_LENGTH
                && !label.contains("%")
                && !Wording.isBadge(label)
                && !Phrases.saysBuy(label)
                && Tree.heading(pieces.get(from).element())
                        .filter(heading -> heading.nameIs("h1") || heading.nameIs("h2"))
                        .isEmpty();
        return isLabel ? label + " " + text : text;
    }

    private boolean add(int at, String before, Tail tail, int prose) {
        Piece piece = pieces.get(at);
        String after = tail.rest().isBlank() ? neighbour(at, next, SAME_AMOUNT) : tail.rest();
        if (RATE.matcher(after).lookingAt()) {
            return false;
        }
        String prefix = signBefore(before);
        boolean anotherAmountFollows =
                tail.rest().isBlank() && SIGNED_AMOUNT.matcher(after).lookingAt();
        String suffix = anotherAmountFollows ? "" : signAfter(prefix.isEmpty() ? SIGN_AFTER : CODE, after);
        String label = before.substring(0, before.length() - prefix.length());
        boolean signed = !prefix.isEmpty() || !suffix.isEmpty();
        boolean alone = prose <= 1 || (tail.rest().isBlank() && Wording.namesPrice(piece.text()));
        if (!signed && !(alone && (tail.joined() || isNamedPrice(piece) || Wording.namesPrice(label)))) {
            return false;
        }
        String written = prefix + tail.number() + suffix;
        Optional<BigDecimal> amount = PriceText.amount(written, currencyHint)
                .filter(value -> value.signum() > 0 && value.precision() - value.scale() <= MAX_WHOLE_DIGITS);
        boolean signInNextPiece = tail.rest().isBlank() && !suffix.isEmpty();
        lastUsed = signInNextPiece ? next : next - 1;
        String following =
                following(at, after.substring(suffix.length()), tail.rest().isBlank() && suffix.isEmpty());
        amount.ifPresent(value ->
                found.add(new Figure(piece, value, written, signed || tail.joined(), label, following, prose)));
        return true;
    }

    /** Text in another element qualifies an amount only where it plainly continues it, as "/ kg" does. */
    private String following(int at, String rest, boolean isOtherPiece) {
        if (!rest.isBlank() && !isOtherPiece) {
            return rest;
        }
        String text = neighbour(at, lastUsed + 1, SAME_AMOUNT);
        return QUALIFIER.matcher(text).matches() ? text : "";
    }

    private static String signBefore(String before) {
        Matcher sign = SIGN_BEFORE
                .matcher(before)
                .region(Math.max(0, before.length() - SIGN_REACH), before.length())
                .useTransparentBounds(true);
        return sign.find() && HAS_CURRENCY_SIGN.test(sign.group() + "10") ? sign.group() : "";
    }

    private static String signAfter(Pattern shape, String after) {
        Matcher sign = shape.matcher(after);
        return sign.lookingAt() && HAS_CURRENCY_SIGN.test("10" + sign.group()) ? sign.group() : "";
    }

    private static boolean isSign(String text) {
        return !text.isEmpty()
                && text.length() <= MAX_SIGN_LENGTH
                && !hasDigit(text)
                && HAS_CURRENCY_SIGN.test(text + "10");
    }

    private static boolean hasDigit(String text) {
        for (int at = 0; at < text.length(); at++) {
            if (Character.isDigit(text.charAt(at))) {
                return true;
            }
        }
        return false;
    }

    private boolean isNamedPrice(Piece piece) {
        return Tree.ancestors(piece.element()).limit(2).anyMatch(naming::isPrice);
    }

    private String neighbour(int at, int other, int levels) {
        boolean near = other >= 0 && other < pieces.size() && pieces.get(at).isBeside(pieces.get(other), levels);
        return near ? pieces.get(other).text() : "";
    }
}
