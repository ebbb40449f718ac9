package io.pricemill.validator.runs;

import io.pricemill.kit.codec.Binary;
import io.pricemill.kit.codec.PageParts;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.pages.Page;
import io.pricemill.model.pages.RawRecord.PagePart;
import io.pricemill.validator.release.ReadPage;
import io.pricemill.validator.release.RunLoad;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** The pages of runs that are still arriving, and of each shop's held run. */
@Component
public class RunBuffer {
    private final JdbcClient jdbc;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record PackedPage(int number, byte[] content) {
        static PackedPage of(int number, ReadPage page) {
            return new PackedPage(number, Binary.pack(page, page.load()));
        }
    }

    RunBuffer(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Shuts out the shop's earlier runs, and says whether this one is still its newest and awaits a verdict. */
    public boolean admit(String shop, long run) {
        return jdbc.sql("""
                insert into fences (shop, run) values (:shop, :run)
                on conflict (shop) do update set run = greatest(fences.run, excluded.run)
                returning run = :run and not exists (select from shops where shop = :shop and judged_run >= :run)
                """)
                .param("shop", shop)
                .param("run", run)
                .query(Boolean.class)
                .single();
    }

    /** The shop's newest run that the validator has heard of, or 0. */
    long newestRequested(String shop) {
        return jdbc.sql("select coalesce(max(run), 0) from fences where shop = ?")
                .param(shop)
                .query(Long.class)
                .single();
    }

    Readings readings(String shop) {
        return new Readings(jdbc, shop);
    }

    /** The whole page, once this part completes it. */
    Optional<Page> assemble(PagePart part) {
        if (part.parts() == 1) {
            return Optional.of(PageParts.join(List.of(part.bytes())));
        }
        List<Object> page = List.of(part.shop(), part.run(), part.page());
        jdbc.sql(
                        "insert into page_parts (shop, run, number, part, bytes) values (?, ?, ?, ?, ?) on conflict do nothing")
                .params(page)
                .params(part.part(), part.bytes())
                .update();
        int stored = jdbc.sql("select count(*) from page_parts where shop = ? and run = ? and number = ?")
                .params(page)
                .query(Integer.class)
                .single();
        if (stored < part.parts()) {
            return Optional.empty();
        }
        return Optional.of(PageParts.join(jdbc.sql("""
                with taken as (delete from page_parts where shop = ? and run = ? and number = ? returning part, bytes)
                select bytes from taken order by part
                """)
                .params(page)
                .query((row, number) -> row.getBytes("bytes"))
                .list()));
    }

    void store(String shop, long run, List<PackedPage> pages) {
        Columns.of(pages).add(PackedPage::number).addBytes(PackedPage::content).update(jdbc, """
                insert into run_pages (shop, run, number, content)
                select ?, ?, * from unnest(?::integer[], ?::bytea[])
                on conflict do nothing
                """, shop, run);
    }

    RunLoad load(String shop, long run) {
        return jdbc.sql("select last_page, bytes, refusal from run_loads where shop = ? and run = ?")
                .params(shop, run)
                .query((row, number) ->
                        new RunLoad(row.getInt("last_page"), row.getLong("bytes"), row.getString("refusal")))
                .optional()
                .orElse(RunLoad.NONE);
    }

    void store(String shop, long run, RunLoad load) {
        jdbc.sql("""
                        insert into run_loads (shop, run, last_page, bytes, refusal) values (?, ?, ?, ?, ?)
                        on conflict (shop) do update set run = excluded.run, last_page = excluded.last_page,
                            bytes = excluded.bytes, refusal = excluded.refusal
                        """)
                .params(shop, run, load.lastPage(), load.bytes())
                .param(load.refusal())
                .update();
    }

    /** Puts another reading in the place of a run's pages. */
    void replace(String shop, long run, List<ReadPage> pages) {
        jdbc.sql("delete from run_pages where shop = ? and run = ?")
                .params(shop, run)
                .update();
        store(
                shop,
                run,
                IntStream.range(0, pages.size())
                        .mapToObj(number -> PackedPage.of(number, pages.get(number)))
                        .toList());
    }

    List<ReadPage> pages(String shop, long run) {
        return jdbc
                .sql("select content from run_pages where shop = ? and run = ? order by number")
                .params(shop, run)
                .query((row, number) -> row.getBytes("content"))
                .list()
                .parallelStream()
                .map(content -> Binary.unpack(content, ReadPage.class))
                .toList();
    }

    void discardBefore(String shop, long run) {
        jdbc.sql("delete from run_pages where shop = ? and run < ?")
                .params(shop, run)
                .update();
        jdbc.sql("delete from page_parts where shop = ? and run < ?")
                .params(shop, run)
                .update();
    }
}
