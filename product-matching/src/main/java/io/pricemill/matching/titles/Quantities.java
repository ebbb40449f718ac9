package io.pricemill.matching.titles;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Takes a title's measures and pack count out of its tokens. Each reading method gives the index after what it read,
 * which is the index it was given if it read nothing.
 */
final class Quantities {
    private static final int MAX_GIFT = 5;
    private static final int MAX_TOTAL = 1_000_000;
    private static final Set<String> ORDINALS = Set.of("st", "nd", "rd", "th");
    private static final Set<String> SCREEN_LINES = Set.of("480", "720", "1080", "1440", "2160");
    private static final Set<String> OFF = Set.of("off", "할인", "세일");

    private static final Pattern QUARTERS = Pattern.compile("\\d{1,2}\\.(?:00|25|50|75)");
    private static final Unit DIOPTRE = new Unit("D", Dimension.LENS_POWER, 1, false);

    final List<Token> rest = new ArrayList<>();
    final List<Measure> measures = new ArrayList<>(2);
    private final Line line;
    private int packs;
    private int pieces;
    private int withGifts = 1;
    private int afterLastQuantity = -1;

    Quantities(Line line) {
        this.line = line;
        for (int at = 0; at < line.size(); ) {
            int next = read(at);
            if (next > at) {
                afterLastQuantity = next;
                at = next;
            } else {
                rest.add(line.get(at));
                at++;
            }
        }
    }

    Pack pack() {
        int allPacks = withGifts > 1 ? times(packs, withGifts) : packs;
        return allPacks == 0 && pieces == 0 ? Pack.UNSTATED : new Pack(allPacks, pieces);
    }

    boolean hasASize() {
        for (Measure measure : measures) {
            if (measure.dimension().isSize()) {
                return true;
            }
        }
        return false;
    }

    /** As in "EDP 60 ml + Lotion 100 ml". One size in two units is one item. */
    boolean addsASecondItem() {
        return measures.size() > 1
                && rest.stream().anyMatch(token -> token.is("+"))
                && measures.stream()
                                .filter(measure -> measure.dimension().isSize()
                                        && measure.unit().imperial()
                                                == measures.get(0).unit().imperial())
                                .count()
                        > 1;
    }

    private int read(int at) {
        boolean number = line.get(at).isNumber();
        if (number && afterLastQuantity != at && line.isInCode(at)) {
            return at;
        }
        TrouserSize trousers = TrouserSize.at(line, at);
        if (trousers != null) {
            measures.addAll(trousers.measures());
            return trousers.end();
        }
        return number ? fromNumber(at) : fromWord(at);
    }

    private int fromNumber(int at) {
        double number = line.numberAt(at);
        if (number == 0) {
            return line.is(at, "0") && line.is(at + 1, "%") ? withUnit(at, at + 1, 0) : at;
        }
        if (isGift(at)) {
            withGifts = line.countAt(at) + line.countAt(at + 2);
            return at + 3;
        }
        if (line.fractionAt(at) > 0 && line.unitAt(at + 2) != null) {
            return withUnit(at, at + 2, line.fractionAt(at));
        }
        if (line.fractionAt(at + 1) > 0 && line.unitAt(at + 3) != null) {
            return withUnit(at, at + 3, number + line.fractionAt(at + 1));
        }
        if (line.is(at + 1, "x") && line.countAt(at) > 0 && multipliesWhatFollows(at)) {
            boolean secondFactor = at > 0 && afterLastQuantity == at && line.is(at - 1, "x");
            packs = secondFactor ? Math.min(MAX_TOTAL, packs) * line.countAt(at) : times(packs, line.countAt(at));
            return at + 2;
        }
        boolean ordinal =
                at + 1 < line.size() && ORDINALS.contains(line.get(at + 1).text());
        return withUnit(at, ordinal ? at + 2 : at + 1, number);
    }

    private int withUnit(int at, int unitAt, double number) {
        Phrases.Found<Unit> found = line.unitAt(unitAt);
        if (found == null
                || (line.is(unitAt, "p") && SCREEN_LINES.contains(line.get(at).text()))) {
            return at;
        }
        int next = found.last() + 1;
        if (found.value().dimension() == Dimension.STRENGTH) {
            // "20% off" and "100% cotton" are sales talk.
            if (next < line.size() && OFF.contains(line.get(next).text())) {
                return next + 1;
            }
            if (number == 100) {
                return next;
            }
        }
        return add(number, found.value()) ? keepingTail(found) : at;
    }

    /** In "100ml세트" nothing is left of the unit's token, but in "6개입세트" a word is. */
    private int keepingTail(Phrases.Found<Unit> found) {
        Token last = line.get(found.last());
        if (found.end() < last.text().length()) {
            rest.add(last.part(found.end(), last.text().length()));
        }
        return found.last() + 1;
    }

    private int fromWord(int at) {
        if (line.is(at, "x") && line.countAt(at + 1) > 0 && multipliesTheTitle(at)) {
            packs = times(packs, line.countAt(at + 1));
            Phrases.Found<Unit> unit = line.unitAt(at + 2);
            return unit == null ? at + 2 : keepingTail(unit);
        }
        if (isLensPower(at)) {
            measures.add(new Measure(line.is(at, "-") ? -line.numberAt(at + 1) : line.numberAt(at + 1), DIOPTRE));
            return at + 2;
        }
        if (line.is(at, "of")
                && afterLastQuantity == at
                && packs > 0
                && line.countAt(at + 1) > 0
                && line.unitAt(at + 2) == null) {
            pieces = line.countAt(at + 1);
            return at + 2;
        }
        if (line.is(at, "twin") && line.hasUnitAt(at + 1, Dimension.PACKS::equals)) {
            packs = times(packs, 2);
            return at + 2;
        }
        return line.isGlued(at) && line.followsANumber(at) ? at : withLeadingUnit(at);
    }

    /** "SPF 50+", "US 8 1/2" and "pack of 6", but not "travel size 30 ml". */
    private int withLeadingUnit(int at) {
        Phrases.Found<Unit> found = line.vocabulary().unitsBefore.longestAt(line.tokens(), at, 0);
        if (found == null || line.numberAt(found.last() + 1) == 0) {
            return at;
        }
        int next = found.last() + 2;
        double fraction = line.fractionAt(next);
        // Nappies of size 4+ lie between 4 and 5.
        double plus = found.value().dimension().isFit() && line.is(next, "+") && line.isGlued(next) ? 0.5 : 0;
        boolean hasItsOwnUnit = line.hasUnitAt(next, Dimension::isSize) && !line.is(next, "l");
        if (hasItsOwnUnit
                || line.continuesCode(next)
                || !add(line.numberAt(next - 1) + fraction + plus, found.value())) {
            return at;
        }
        if (fraction > 0) {
            return next + 2;
        }
        return line.is(next, "+") ? next + 1 : next;
    }

    private boolean isLensPower(int at) {
        return (line.is(at, "-") || line.is(at, "+"))
                && line.isGlued(at + 1)
                && QUARTERS.matcher(line.get(at + 1).text()).matches()
                && line.unitAt(at + 2) == null;
    }

    /** "1+1" and "2+1", but not "1 + 10 ml". */
    private boolean isGift(int at) {
        int given = line.countAt(at + 2);
        return line.is(at + 1, "+")
                && given > 0
                && given <= line.countAt(at)
                && line.countAt(at) <= MAX_GIFT
                && line.unitAt(at + 3) == null;
    }

    /** "6 x 330 ml", "2x Soap" and "Soap 100 g 2x", but not "36 x 60" or "5x zoom". */
    private boolean multipliesWhatFollows(int at) {
        if (line.numberAt(at + 2) > 0) {
            return (line.is(at + 3, "x") && line.hasUnitAt(at + 5, Dimension::isSize))
                    || line.hasUnitAt(at + 3, unit -> unit.isSize() || unit.isCount() || unit == Dimension.CAPACITY);
        }
        return at == 0 || (at + 2 == line.size() && afterLastQuantity == at);
    }

    /** "2 l x 6", "x2 Soap 100 g" and "x 6 cans", but not "Xbox X 2 controllers", "X100V" or "4 in x 6". */
    private boolean multipliesTheTitle(int at) {
        if (line.unitAt(at + 2) != null) {
            return line.hasUnitAt(at + 2, Dimension::isCount);
        }
        if (line.continuesCode(at + 2)) {
            return false;
        }
        if (afterLastQuantity == at) {
            return measures.isEmpty() || measures.get(measures.size() - 1).dimension() != Dimension.LENGTH;
        }
        return !line.followsANumber(at) && line.hasASize();
    }

    private boolean add(double number, Unit unit) {
        if (!unit.dimension().isCount()) {
            measures.add(new Measure(number, unit));
        } else if (number != Math.rint(number)) {
            return false;
        } else if (unit.dimension() == Dimension.PACKS) {
            packs = times(packs, (int) number);
        } else {
            pieces = times(pieces, (int) number);
        }
        return true;
    }

    /** A count that is said twice, as in "6 x 1 l (6 pack)", is one count. */
    private static int times(int known, int count) {
        return known == 0 || known == count ? count : (int) Math.min(MAX_TOTAL, (long) known * count);
    }
}
