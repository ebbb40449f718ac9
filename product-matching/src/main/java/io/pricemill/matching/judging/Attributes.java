package io.pricemill.matching.judging;

import io.pricemill.matching.titles.Attribute;
import io.pricemill.matching.titles.Dimension;
import io.pricemill.matching.titles.Measure;
import io.pricemill.matching.titles.Term;
import io.pricemill.matching.titles.Title;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Finds the conflicts between what two titles state. What one leaves unstated is unknown, unless shops always say it. */
final class Attributes {
    private static final int MAX_SMALL_PACK = 12;

    private Attributes() {}

    static Set<Conflict> conflicts(Title a, Title b) {
        Set<Conflict> found = EnumSet.noneOf(Conflict.class);
        if (!a.measures().equals(b.measures())) {
            measures(a, b, found);
        }
        if (isPerfumeBeside(a, b) || isPerfumeBeside(b, a)) {
            found.add(Conflict.FORM);
        }
        packs(a, b, found);
        if (!a.terms().equals(b.terms())) {
            terms(a, b, found);
        }
        return found;
    }

    /** Whether they have the conflict {@link Conflict#SIZE}, which is quicker to tell than all of them. */
    static boolean differInSize(Title a, Title b) {
        return hasOtherSize(a, b) && hasOtherSize(b, a);
    }

    private static boolean hasOtherSize(Title title, Title other) {
        List<Measure> measures = title.measures();
        for (int at = 0; at < measures.size(); at++) {
            if (measures.get(at).dimension().isSize() && !other.agreesWith(measures.get(at))) {
                return true;
            }
        }
        return false;
    }

    private static void measures(Title a, Title b, Set<Conflict> found) {
        for (Measure measure : a.measures()) {
            for (Measure other : b.measures()) {
                if (alike(measure, other) && !b.agreesWith(measure) && !a.agreesWith(other)) {
                    found.add(conflictOf(measure.dimension()));
                }
            }
        }
        if (isLaterGeneration(a, b) || isLaterGeneration(b, a)) {
            found.add(Conflict.NUMBER_ADDED);
        }
        if (differInFit(a, b)) {
            found.add(Conflict.FIT);
        }
    }

    /** A first generation goes without saying, and a later one does not. */
    private static boolean isLaterGeneration(Title title, Title other) {
        for (Measure measure : title.measures()) {
            if (measure.dimension() == Dimension.GENERATION && measure.number() > 1) {
                return other.measured(Dimension.GENERATION).isEmpty()
                        && !Occurrence.hasNumber(other, (long) measure.number());
            }
        }
        return false;
    }

    /** An eau de toilette is not the aftershave or the lotion of the same name. */
    private static boolean isPerfumeBeside(Title title, Title other) {
        return title.states(Attribute.CONCENTRATION)
                && !title.states(Attribute.FORM)
                && other.states(Attribute.FORM)
                && !other.states(Attribute.CONCENTRATION);
    }

    /** A size with no country agrees with the same figure of any; a UK 9 is no US 9. */
    private static boolean differInFit(Title a, Title b) {
        boolean compared = false;
        for (Measure one : a.measures()) {
            for (Measure another : b.measures()) {
                if (one.dimension().isFit() && another.dimension().isFit()) {
                    boolean plain = one.dimension() == Dimension.FIT || another.dimension() == Dimension.FIT;
                    if (one.number() == another.number() && (plain || alike(one, another))) {
                        return false;
                    }
                    compared = true;
                }
            }
        }
        return compared;
    }

    private static void terms(Title a, Title b, Set<Conflict> found) {
        Set<Attribute> onlyA = onlyIn(a, b);
        Set<Attribute> onlyB = onlyIn(b, a);
        Set<Attribute> either = EnumSet.copyOf(onlyA);
        either.addAll(onlyB);
        for (Attribute attribute : either) {
            boolean both = onlyA.contains(attribute) && onlyB.contains(attribute);
            boolean oneSilent = a.states(attribute) != b.states(attribute);
            Conflict conflict = switch (attribute) {
                case KIND ->
                    both && Collections.disjoint(a.stated(attribute), b.stated(attribute)) ? Conflict.KIND : null;
                case COLOUR -> both ? Conflict.COLOUR : isFood(a) && isFood(b) ? Conflict.COLOUR_ON_ONE_SIDE : null;
                case SHADE -> both ? Conflict.SHADE : null;
                case CONCENTRATION -> both ? Conflict.CONCENTRATION : null;
                case GENDER -> both ? Conflict.GENDER : null;
                case FIT -> both ? Conflict.FIT : null;
                case FORM -> both ? Conflict.FORM : null;
                case PLATFORM -> both ? Conflict.PLATFORM : null;
                case BRAND -> both ? Conflict.KNOWN_BRAND : null;
                case FLAVOUR -> both ? Conflict.FLAVOUR : Conflict.FLAVOUR_ON_ONE_SIDE;
                case CONDITION -> Conflict.CONDITION;
                case TESTER -> Conflict.TESTER;
                case REFILL -> Conflict.REFILL;
                case SET -> !oneSilent || (a.pack().total() > 1 && b.pack().total() > 1) ? null : Conflict.SET;
                case ACCESSORY -> oneSilent ? Conflict.ACCESSORY : both ? Conflict.ATTACHMENT : null;
                case ATTACHMENT -> both || oneSilent ? Conflict.ATTACHMENT : null;
                case DIET -> Conflict.DIET;
                case VARIETY -> both ? Conflict.VARIETY : null;
                case EDITION -> Conflict.EDITION;
                case NOISE, SPELLING, GENERIC, PLAIN -> null;
            };
            if (conflict != null) {
                found.add(conflict);
            }
        }
    }

    /** A guess: it is sold by weight or in pieces, and is no cosmetic or garment; or it has a flavour. */
    private static boolean isFood(Title title) {
        boolean portioned = title.pack().pieces() > 0 || (title.hasSyllables() && title.hasMeasure(Dimension::isSize));
        return (portioned
                        && title.codes().isEmpty()
                        && !title.states(Attribute.FORM)
                        && !title.states(Attribute.GENDER))
                || (title.states(Attribute.FLAVOUR) && title.comesInVariants());
    }

    /** The attributes of which the one title states a term that the other has not, even within a word. */
    private static Set<Attribute> onlyIn(Title title, Title other) {
        Set<Attribute> attributes = EnumSet.noneOf(Attribute.class);
        for (Term term : title.terms()) {
            if (!other.terms().contains(term) && !hidesIn(other, term)) {
                attributes.add(term.attribute());
            }
        }
        return attributes;
    }

    private static boolean hidesIn(Title title, Term term) {
        if (term.name().length() < 3 || !title.text().contains(term.name())) {
            return false;
        }
        if (term.attribute() == Attribute.BRAND) {
            return true;
        }
        if (term.attribute() == Attribute.COLOUR) {
            return title.hasWord(term.name());
        }
        return term.attribute() == Attribute.EDITION
                && title.words().stream()
                        .anyMatch(
                                word -> word.attribute() == null && word.text().endsWith(term.name()));
    }

    private static void packs(Title a, Title b, Set<Conflict> found) {
        if (a.pack().total() == b.pack().total()) {
            return;
        }
        if (a.pack().isStated() && b.pack().isStated()) {
            found.add(Conflict.PACK);
            return;
        }
        Title counted = a.pack().isStated() ? a : b;
        Title silent = a.pack().isStated() ? b : a;
        boolean sized = counted.hasMeasure(Dimension::isSize);
        boolean liquid = counted.hasMeasure(Dimension.VOLUME::equals);
        if (Occurrence.endsWithNumber(silent, counted.pack().total())
                || (!sized && Occurrence.hasNumber(silent, counted.pack().total()))) {
            return;
        }
        if (liquid || (sized && counted.pack().packs() > 1)) {
            found.add(Conflict.MULTIPACK);
        } else if (counted.pack().packs() > 1 && counted.pack().packs() <= MAX_SMALL_PACK) {
            found.add(Conflict.PACK_ON_ONE_SIDE);
        } else {
            found.add(Conflict.PIECES_ON_ONE_SIDE);
        }
    }

    static boolean shareAMeasure(Title a, Title b) {
        for (Measure measure : a.measures()) {
            if (b.agreesWith(measure)) {
                return true;
            }
        }
        return a.pack().total() > 1 && a.pack().total() == b.pack().total();
    }

    private static boolean alike(Measure measure, Measure other) {
        return measure.dimension().comparedAs() == other.dimension().comparedAs();
    }

    private static Conflict conflictOf(Dimension dimension) {
        return switch (dimension) {
            case VOLUME, MASS, OUNCES -> Conflict.SIZE;
            case CAPACITY -> Conflict.CAPACITY;
            case LENGTH -> Conflict.LENGTH;
            case FIT, US_FIT, UK_FIT, EU_FIT, WAIST, INSEAM -> Conflict.FIT;
            default -> Conflict.RATING;
        };
    }
}
