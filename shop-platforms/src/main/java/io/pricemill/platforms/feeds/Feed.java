package io.pricemill.platforms.feeds;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.reading.OfferDraft;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.tables.Header;
import io.pricemill.platforms.tables.Row;
import io.pricemill.platforms.tables.Table;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jsoup.parser.Parser;
import org.jspecify.annotations.Nullable;

/** A whole catalogue in one file, at the shop's address. */
abstract class Feed implements Platform {
    private static final String CUT_SHORT = "the feed stops before its end";

    private final List<String> required;
    private final Set<String> columns;

    /** {@code required} and {@code optional} are all the columns that are read. */
    Feed(List<String> required, List<String> optional) {
        this.required = required;
        this.columns = Stream.concat(required.stream(), optional.stream()).collect(Collectors.toSet());
    }

    abstract boolean isOwn(FeedFile file);

    /** The id of the listing that a row belongs to. */
    abstract String listing(Row row, String id);

    /** Nothing for a row without a price. Throws {@link Unreadable} for a malformed one. */
    abstract Optional<OfferDraft> offer(Row row, String id, Page page);

    final Optional<Header> header(FeedFile file) {
        return file.header(columns);
    }

    @Override
    public final boolean detect(Crawl crawl) {
        return crawl.peek(crawl.shopUrl()) instanceof Reply.Answered answer
                && recognise(answer.document()).isPresent();
    }

    @Override
    public final Optional<Page.Kind> recognise(Document saved) {
        try {
            return isOwn(FeedFile.of(saved)) ? Optional.of(Page.Kind.LIST) : Optional.empty();
        } catch (Unreadable somethingElse) {
            return Optional.empty();
        }
    }

    @Override
    public final void list(Crawl crawl) {
        Reply reply = crawl.fetch(crawl.shopUrl());
        if (reply instanceof Reply.Failed failed) {
            throw new CutOff("the feed failed: " + failed.problem());
        }
        Document answer = ((Reply.Answered) reply).document();
        try {
            FeedFile file = FeedFile.of(answer);
            if (!file.isXml()) {
                wholeHeader(file);
            }
            crawl.emit(Page.list(name(), crawl.shopUrl().toString(), answer, List.of()));
            if (file.isCutShort()) {
                throw new CutOff(CUT_SHORT);
            }
        } catch (Unreadable broken) {
            throw new CutOff("the feed failed: " + broken.problem());
        }
    }

    @Override
    public final Reading read(Page page) {
        Document answer = page.document();
        if (answer == null) {
            return Reading.NOTHING;
        }
        try {
            FeedFile file = FeedFile.of(answer);
            return (file.isXml() ? readItems(file, page) : readRows(file, page)).reading();
        } catch (Unreadable broken) {
            return Reading.refused(broken.problem());
        }
    }

    private FeedListings readItems(FeedFile file, Page page) {
        var listings = new FeedListings();
        file.forEachItem(columns, item -> read(item, "item " + item.line(), page, listings));
        if (file.isCutShort()) {
            listings.noteUnknown(CUT_SHORT);
        }
        return listings;
    }

    private FeedListings readRows(FeedFile file, Page page) {
        return new Table(file::open, wholeHeader(file), columns)
                .fold(FeedListings::new, (listings, row) -> read(row, "line " + row.line(), page, listings));
    }

    private void read(Row row, String place, Page page, FeedListings listings) {
        try {
            if (row.flaw() != null) {
                throw new Unreadable(row.flaw());
            }
            String id = id(row);
            listings.read(
                    ShopText.id(listing(row, id)),
                    id,
                    place,
                    () -> offer(row, id, page).map(offer -> offer.source(name()).build()));
        } catch (Unreadable broken) {
            listings.noteUnknown(place + ": " + broken.problem());
        }
    }

    private static String id(Row row) {
        String id = row.code("id")
                .map(ShopText::id)
                .filter(text -> !text.isEmpty())
                .orElseThrow(() -> new Unreadable("it has no id"));
        if (Row.isRounded(id)) {
            throw new Unreadable("a spreadsheet has rounded the id to " + id + ". Save that column as text");
        }
        return id;
    }

    private Header wholeHeader(FeedFile file) {
        Header header = header(file)
                .orElseThrow(
                        () -> new Unreadable("it is not a product feed; it begins " + ShopText.quote(file.opening())));
        List<String> missing =
                required.stream().filter(column -> !header.has(column)).toList();
        if (!missing.isEmpty()) {
            throw new Unreadable("the header has no " + String.join(" or ", missing) + " column");
        }
        return header;
    }

    static String title(Row row) {
        return row.text("title")
                .map(title -> Parser.unescapeEntities(title, true))
                .orElseThrow(() -> new Unreadable("it has no title"));
    }

    /** A barcode or part number. Null for one that a spreadsheet has rounded, which other things would share. */
    static @Nullable String wholeCode(Row row, String column) {
        return row.code(column).filter(code -> !Row.isRounded(code)).orElse(null);
    }
}
