package io.pricemill.matcher.grouping;

import io.pricemill.model.products.OfferName;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The joints that hold one product together. */
public final class EvidenceTree {
    private final Map<OfferName, List<Joint>> around = new HashMap<>();

    /** Passes over each joint between offers that earlier ones already connect. */
    EvidenceTree(List<Joint> joints) {
        var connected = new Partition<OfferName>();
        for (Joint joint : joints) {
            if (connected.join(joint.offer(), joint.partner())) {
                add(joint);
                add(joint.reversed());
            }
        }
    }

    public static EvidenceTree of(Collection<Member> product) {
        return new EvidenceTree(Joint.storedIn(product));
    }

    /** The steps from one offer to another; none if they are not connected. */
    public List<Joint> chain(OfferName from, OfferName to) {
        Map<OfferName, Joint> steps = stepsTowards(to);
        List<Joint> chain = new ArrayList<>();
        for (Joint step = steps.get(from); step != null; step = steps.get(step.partner())) {
            chain.add(step);
        }
        return chain;
    }

    /** For every other offer that is connected to the root, its first step on the way there. */
    Map<OfferName, Joint> stepsTowards(OfferName root) {
        Map<OfferName, Joint> steps = new HashMap<>();
        Deque<OfferName> waiting = new ArrayDeque<>(List.of(root));
        while (!waiting.isEmpty()) {
            for (Joint joint : around.getOrDefault(waiting.remove(), List.of())) {
                if (!joint.partner().equals(root) && steps.putIfAbsent(joint.partner(), joint.reversed()) == null) {
                    waiting.add(joint.partner());
                }
            }
        }
        return steps;
    }

    private void add(Joint joint) {
        around.computeIfAbsent(joint.offer(), offer -> new ArrayList<>()).add(joint);
    }
}
