package io.pricemill.matcher.desk;

import static io.pricemill.matcher.Changes.FIG;
import static io.pricemill.matcher.Changes.KETTLE;
import static io.pricemill.matcher.Changes.name;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matcher.Changes;
import io.pricemill.matcher.StoredCatalogue;
import io.pricemill.model.events.MonitorEvent.CorrectionRequested;
import io.pricemill.model.products.CorrectionKind;
import io.pricemill.model.products.Fingerprint;
import io.pricemill.model.products.OfferName;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RequestedCorrectionsTest {
    @AutoClose
    private final StoredCatalogue catalogue = new StoredCatalogue();

    private long request;

    @Test
    void aRequestIsRefusedIfItWouldMoveOffersThatTheOperatorDidNotSee() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", KETTLE);
        String atFirst = Fingerprint.of(List.of(List.of(name("birch")), List.of(name("alder"))));
        String later = Fingerprint.of(List.of(List.of(name("cedar"), name("alder")), List.of(name("birch"))));
        catalogue.sell("cedar", FIG);

        assertThat(ask(CorrectionKind.MERGE, atFirst, "alder", "birch")).contains("Offers have joined or left");
        assertThat(ask(CorrectionKind.SPLIT, atFirst, "alder", "birch")).isEqualTo("{1,2}");
        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder cedar", "birch");

        assertThat(ask(CorrectionKind.MERGE, later, "alder", "birch")).isEqualTo("{1}");
        assertThat(ask(CorrectionKind.SPLIT, later, "alder", "birch")).contains("Offers have joined or left");
        assertThat(catalogue.groups()).containsExactly("alder birch cedar");
        catalogue.assertThatReplayGivesTheSameViews();
    }

    @Test
    void theCommandsRefusalsAreAnswersAndSpoilNoOtherRequestOfTheBatch() {
        catalogue.sell("alder", FIG);
        catalogue.sell("birch", FIG);

        catalogue.log.transact(() -> {
            assertThat(ask(CorrectionKind.SPLIT, null, "alder")).isEqualTo("{1,2}");
            assertThat(ask(CorrectionKind.SPLIT, null, "alder")).contains("already alone");
            assertThat(ask(CorrectionKind.MERGE, null, "alder", "cedar")).contains("no offer cedar:1");
        });

        assertThat(catalogue.groups()).containsExactlyInAnyOrder("alder", "birch");
        assertThat(catalogue.eventTypes())
                .containsOnlyOnce("split-ordered", "products-revised")
                .endsWith("correction-answered", "correction-answered", "correction-answered");
    }

    /** Gives the refusal, or else the products. */
    private String ask(CorrectionKind kind, String seen, String... shops) {
        List<OfferName> offers = Stream.of(shops).map(Changes::name).toList();
        catalogue.requested.answer(new CorrectionRequested(++request, kind, offers, seen, Instant.EPOCH));
        return catalogue
                .jdbc
                .sql("select coalesce(refusal, products::text) from catalogue_answers where request = ?")
                .param(request)
                .query(String.class)
                .single();
    }
}
