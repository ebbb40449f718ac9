package io.pricemill.matcher.grouping;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.Map;

/** Things in disjoint sets, each known by its least member. */
final class Partition<T extends Comparable<T>> {
    private final Map<T, T> parents = new HashMap<>();

    T least(T member) {
        T root = member;
        for (T parent = parents.get(root); parent != null; parent = parents.get(root)) {
            root = parent;
        }
        T step = member;
        while (!step.equals(root)) {
            step = requireNonNull(parents.put(step, root));
        }
        return root;
    }

    /** False if they were in one set already. */
    boolean join(T one, T other) {
        T first = least(one);
        T second = least(other);
        int order = first.compareTo(second);
        if (order < 0) {
            parents.put(second, first);
        } else if (order > 0) {
            parents.put(first, second);
        }
        return order != 0;
    }
}
