package io.pricemill.matcher.products;

import io.pricemill.matching.Matcher;
import io.pricemill.model.events.ViewsMended;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * Keeps an engine between releases. It holds offers and no groups, and is right exactly when it has seen each shop's newest
 * run and revision. A rollback or another instance shows as a different run.
 */
public final class EngineCache {
    private record ShopRun(String shop, long run, long revision) {}

    private record Kept(Engine engine, Set<ShopRun> runs, long rebuilds) {}

    private final JdbcClient jdbc;
    private final Supplier<Matcher> newMatcher;
    private @Nullable Kept kept;

    public EngineCache(JdbcClient jdbc, Supplier<Matcher> newMatcher) {
        this.jdbc = jdbc;
        this.newMatcher = newMatcher;
    }

    /** The kept engine, if it is up to date. It leaves the cache, so one that a failure left half updated is lost. */
    public synchronized Optional<Engine> take() {
        Optional<Kept> taken = Optional.ofNullable(kept);
        kept = null;
        return taken.filter(each -> each.runs().equals(runs()) && each.rebuilds() == rebuilds())
                .map(Kept::engine);
    }

    public Engine load() {
        return Engine.load(newMatcher.get(), jdbc);
    }

    /** The engine must hold the offers that the current transaction sees. */
    public synchronized void keep(Engine engine) {
        kept = new Kept(engine, runs(), rebuilds());
    }

    /** An engine that was loaded from damaged offers goes when they are mended. */
    private long rebuilds() {
        return jdbc.sql("select count(*) from events where stream = ?")
                .param(ViewsMended.STREAM)
                .query(Long.class)
                .single();
    }

    private Set<ShopRun> runs() {
        return jdbc.sql("select shop, run, revision from shops")
                .query((row, number) -> new ShopRun(row.getString("shop"), row.getLong("run"), row.getLong("revision")))
                .set();
    }
}
