package io.pricemill.publisher.images;

import io.pricemill.kit.codec.ImageParts;
import io.pricemill.model.images.FetchedImage;
import io.pricemill.model.images.ImagePart;
import java.util.List;
import java.util.UUID;
import org.springframework.jdbc.core.simple.JdbcClient;

/** The buffer of fetched images. */
final class Deliveries {
    private static final String AWAITED = "image_sources.name is null and fault is null";

    private final JdbcClient jdbc;

    /** An image whose parts have all come. */
    record Delivery(UUID id, String url, int earlierFailures) {}

    Deliveries(JdbcClient jdbc) {
        this.jdbc = jdbc;
    }

    /** Drops a part of an image that nobody is waiting for, as when it comes a second time. */
    void add(ImagePart part) {
        jdbc.sql("insert into image_parts (delivery, part, parts, bytes, url) select ?, ?, ?, ?, url"
                        + " from image_sources where url = ? and " + AWAITED + " on conflict do nothing")
                .params(part.delivery(), part.part(), part.parts(), part.bytes(), part.url())
                .update();
    }

    boolean isEmpty() {
        return !jdbc.sql("select exists (select from image_deliveries)")
                .query(Boolean.class)
                .single();
    }

    /** One for each address. */
    List<Delivery> oldest(int most) {
        return jdbc.sql("select * from (select distinct on (url) delivery, url, failures, position"
                        + " from image_deliveries join image_sources using (url) where " + AWAITED
                        + ") ready order by position limit ?")
                .param(most)
                .query((row, number) -> new Delivery(
                        row.getObject("delivery", UUID.class), row.getString("url"), row.getInt("failures")))
                .list();
    }

    FetchedImage open(Delivery delivery) {
        return ImageParts.join(jdbc.sql("select bytes from image_parts where delivery = ? order by part")
                .param(delivery.id())
                .query((row, number) -> row.getBytes("bytes"))
                .list());
    }

    /** Notes that decoding begins, and gives the number of earlier tries that never ended. */
    int beginDecoding(Delivery delivery) {
        return jdbc.sql(
                        "update image_parts set decoding = decoding + 1 where delivery = ? and part = 0 returning decoding - 1")
                .param(delivery.id())
                .query(Integer.class)
                .single();
    }

    void endDecoding(Delivery delivery) {
        jdbc.sql("update image_parts set decoding = 0 where delivery = ?")
                .param(delivery.id())
                .update();
    }

    void dropSettled() {
        jdbc.sql("delete from image_parts where not exists"
                        + " (select from image_sources where image_sources.url = image_parts.url and " + AWAITED + ")")
                .update();
    }
}
