package io.pricemill.matcher.desk;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.pricemill.kit.catalogue.Catalogue;
import io.pricemill.matcher.grouping.Worth;
import io.pricemill.matcher.products.Members;
import io.pricemill.matcher.products.StoredDoubts;
import io.pricemill.model.offers.Product;
import io.pricemill.model.products.Doubt;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.springframework.jdbc.core.simple.JdbcClient;

/** Ranks the doubts when they are read, since their worth moves with every price. */
record ReviewQueue(JdbcClient jdbc) {

    List<Question> read(Catalogue catalogue, Instant now) {
        List<Doubt> doubts = new StoredDoubts(jdbc).all();
        Set<OfferName> doubted =
                doubts.stream().flatMap(doubt -> doubt.pair().offers()).collect(toSet());
        Map<OfferName, Question.Side> sides = new HashMap<>();
        for (Product product :
                catalogue.products(new Members(jdbc).productsOf(doubted).values())) {
            product.offers().forEach(offer -> sides.put(offer.name(), new Question.Side(offer, product)));
        }

        List<Question> questions = new ArrayList<>();
        for (Doubt doubt : doubts) {
            Question.Side first = requireNonNull(sides.get(doubt.pair().first()));
            Question.Side second = requireNonNull(sides.get(doubt.pair().second()));
            questions.add(
                    new Question(first, second, doubt.text(), Worth.of(doubt, first.product(), second.product(), now)));
        }
        questions.sort(Comparator.comparingDouble(question -> -question.worth().value()));
        return questions;
    }
}
