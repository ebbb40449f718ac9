package io.pricemill.validator.runs;

import io.pricemill.model.Coded;
import io.pricemill.model.events.Revision;
import io.pricemill.model.events.ValidatorEvent;
import io.pricemill.model.events.ValidatorEvent.RevisionDecided;
import io.pricemill.model.events.ValidatorEvent.RevisionQueued;
import io.pricemill.model.events.ValidatorEvent.RunRevised;
import io.pricemill.model.pages.PageState;
import io.pricemill.validator.release.ReadPage;
import java.util.List;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The views of the requests that wait, and of the runs that stand retracted. */
record RevisionViews(JdbcClient jdbc) {
    /** Oldest first. */
    List<Revision> waiting() {
        return jdbc.sql("select * from revision_queue order by number")
                .query((row, number) -> new Revision(
                        row.getLong("number"),
                        row.getString("shop"),
                        row.getLong("run"),
                        Coded.parse(Revision.Kind.class, row.getString("kind"))))
                .list();
    }

    boolean isRetracted(String shop, long run) {
        return jdbc.sql("select exists (select from retractions where shop = ? and run = ?)")
                .params(shop, run)
                .query(Boolean.class)
                .single();
    }

    /**
     * A run's pages, as far as they can be believed. "Unchanged" may mean "as a run read it that is now retracted", and
     * then tells nothing about the offers that are released.
     */
    List<ReadPage> believable(String shop, long run, List<ReadPage> pages) {
        boolean mayRelyOnOne = jdbc.sql(
                        "select exists (select from retractions where shop = ? and run < ? and ? <= newest_requested)")
                .params(shop, run, run)
                .query(Boolean.class)
                .single();
        return mayRelyOnOne
                ? pages.stream().map(RevisionViews::deferredIfUnchanged).toList()
                : pages;
    }

    void apply(ValidatorEvent.OfRevision event) {
        Revision revision = event.revision();
        if (event instanceof RevisionQueued) {
            jdbc.sql("insert into revision_queue (number, shop, run, kind) values (?, ?, ?, ?)")
                    .params(
                            revision.number(),
                            revision.shop(),
                            revision.run(),
                            revision.kind().code())
                    .update();
        } else if (event instanceof RevisionDecided) {
            jdbc.sql("delete from revision_queue where number = ?")
                    .param(revision.number())
                    .update();
        } else if (event instanceof RunRevised revised && revised.report() == null) {
            jdbc.sql("insert into retractions (shop, run, newest_requested) values (?, ?, ?)")
                    .params(revision.shop(), revision.run(), revised.newestRequested())
                    .update();
        } else if (event instanceof RunRevised) {
            jdbc.sql("delete from retractions where shop = ? and run = ?")
                    .params(revision.shop(), revision.run())
                    .update();
        }
    }

    private static ReadPage deferredIfUnchanged(ReadPage page) {
        return page.state() == PageState.UNCHANGED
                ? new ReadPage(page.kind(), page.url(), PageState.DEFERRED, page.reading(), "a retraction")
                : page;
    }
}
