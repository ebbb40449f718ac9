package io.pricemill.collector.queue;

import io.pricemill.kit.events.Projection;
import io.pricemill.model.events.AboutRun;
import io.pricemill.model.events.CollectorEvent.CrawlAbandoned;
import io.pricemill.model.events.CollectorEvent.CrawlFinished;
import io.pricemill.model.events.CollectorEvent.CrawlQueued;
import io.pricemill.model.events.CollectorEvent.CrawlStarted;
import io.pricemill.model.events.Event;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The view of the collector's events. */
@Component
public class CrawlTable implements Projection {
    private final JdbcClient jdbc;

    public CrawlTable(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    @Override
    public void apply(Event event) {
        if (event instanceof CrawlQueued queued) {
            jdbc.sql("insert into crawls (run, shop, origin) values (?, ?, ?)")
                    .params(queued.run(), queued.shop(), queued.origin())
                    .update();
        } else if (event instanceof CrawlStarted started) {
            jdbc.sql("update crawls set instance = ? where run = ?")
                    .params(started.instance(), started.run())
                    .update();
        } else if (event instanceof CrawlFinished || event instanceof CrawlAbandoned) {
            jdbc.sql("delete from crawls where run = ?")
                    .param(((AboutRun) event).run())
                    .update();
        }
    }
}
