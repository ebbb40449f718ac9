package io.pricemill.publisher.images;

import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.Coded;
import io.pricemill.model.images.ImageFault;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.List;
import javax.sql.DataSource;
import org.springframework.jdbc.core.simple.JdbcClient;

/**
 * How it stands with the distinct images that the catalogue's offers name.
 *
 * @param waiting not fetched yet, or to be fetched again because the store lacks them
 */
public record ImageCensus(int stored, int waiting, List<Skip> skipped) {
    private static final String STATES = """
            select offered.shop, image, not missing as stored,
                   case when octet_length(image) > :longest then 'oversized' else fault end as fault,
                   coalesce(problem, 'its address is too long') as problem
            from (select image, min(shop) as shop from matcher.catalogue_offers
                  where image is not null and shop = any(:shops) group by image) offered
            left join image_sources on url = image
            left join image_files using (name)
            """;

    /** One shop's images that were skipped for one kind of fault, with an example. */
    public record Skip(String shop, ImageFault fault, int images, String url, String problem) {}

    public static ImageCensus of(DataSource publisherSchema, Settings settings) {
        JdbcClient jdbc = JdbcClient.create(publisherSchema);
        List<Skip> skipped = over(jdbc, settings, """
                select distinct on (shop, fault) shop, fault, image, problem, count(*) over (partition by shop, fault)
                from states where fault is not null order by shop, fault, problem, image
                """).query(ImageCensus::skip).list();
        return over(jdbc, settings, """
                select count(*) filter (where stored) as stored,
                       count(*) filter (where stored is not true and fault is null) as waiting
                from states
                """)
                .query((row, number) -> new ImageCensus(row.getInt("stored"), row.getInt("waiting"), skipped))
                .single();
    }

    private static JdbcClient.StatementSpec over(JdbcClient jdbc, Settings settings, String query) {
        return jdbc.sql("with states as (" + STATES + ") " + query)
                .param("longest", Orders.LONGEST_URL_BYTES)
                .param("shops", Columns.array(settings.shopIds()));
    }

    private static Skip skip(ResultSet row, int number) throws SQLException {
        return new Skip(
                row.getString("shop"),
                Coded.parse(ImageFault.class, row.getString("fault")),
                row.getInt("count"),
                row.getString("image"),
                row.getString("problem"));
    }
}
