package io.pricemill.publisher.images;

import static java.util.stream.Collectors.toMap;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.kit.settings.Settings;
import io.pricemill.kit.sql.Columns;
import io.pricemill.model.images.OfferImage;
import io.pricemill.model.products.OfferName;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.springframework.jdbc.core.simple.JdbcClient;
import org.springframework.stereotype.Component;

/** Gives none without a store, so that removing one from the configuration brings back the shops' own images. */
@Component
final class StoredAddresses implements ImageAddresses {
    private final JdbcClient jdbc;
    private final @Nullable ImageSettings store;

    StoredAddresses(JdbcClient jdbc, Settings settings) {
        this.jdbc = jdbc;
        this.store = settings.images();
    }

    @Override
    public Map<OfferName, String> of(Collection<OfferName> offers) {
        if (store == null) {
            return Map.of();
        }
        return jdbc
                .sql("""
                select shop, id, name from offer_images join image_files using (name)
                where not missing and (shop, id) in (select * from unnest(?::text[], ?::text[]))
                """)
                .param(Columns.array(offers.stream().map(OfferName::shop).toList()))
                .param(Columns.array(offers.stream().map(OfferName::id).toList()))
                .query(Assignments::offerImage)
                .list()
                .stream()
                .collect(toMap(OfferImage::offer, image -> store.addressOf(image.name())));
    }
}
