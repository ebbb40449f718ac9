package io.pricemill.matching.grouping;

import io.pricemill.matching.Basis;
import io.pricemill.matching.Link;
import io.pricemill.matching.index.Profile;
import io.pricemill.model.products.OfferPair;

/**
 * Two offers that may be one product, the lesser key first.
 *
 * @param own the score before rivals are considered
 * @param score the score with them
 * @param isPlain no conflict forbids the match
 */
public record Edge(Profile a, Profile b, Basis basis, double own, double score, boolean isPlain, boolean sharesACode) {
    static int strongestFirst(Edge one, Edge another) {
        int order = one.basis != another.basis
                ? one.basis.compareTo(another.basis)
                : Double.compare(another.score, one.score);
        order = order != 0 ? order : Profile.inKeyOrder(one.a, another.a);
        return order != 0 ? order : Profile.inKeyOrder(one.b, another.b);
    }

    static Edge of(Profile one, Profile another, Basis basis, double score, boolean isPlain, boolean sharesACode) {
        boolean inOrder = Profile.inKeyOrder(one, another) < 0;
        return new Edge(inOrder ? one : another, inOrder ? another : one, basis, score, score, isPlain, sharesACode);
    }

    static Edge byOperator(Profile one, Profile another) {
        return of(one, another, Basis.OPERATOR, 0, true, false);
    }

    Profile across(Profile end) {
        return end.place() == a.place() ? b : a;
    }

    Edge scoring(double other) {
        return new Edge(a, b, basis, own, other, isPlain, sharesACode);
    }

    public Link link() {
        return new Link(new OfferPair(a.key(), b.key()), basis, score);
    }
}
