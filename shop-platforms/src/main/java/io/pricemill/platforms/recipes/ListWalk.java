package io.pricemill.platforms.recipes;

import io.pricemill.model.pages.Document;
import io.pricemill.model.pages.Page;
import io.pricemill.model.recipes.Locator;
import io.pricemill.model.recipes.Recipe;
import io.pricemill.model.recipes.RecipeList;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.Kept;
import io.pricemill.platforms.crawling.Paging;
import io.pricemill.platforms.reading.ShopText;
import io.pricemill.platforms.reading.Unreadable;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One run through a recipe's lists. Each ends at an empty page, at a page whose items it has shown before, or where its
 * next link is absent or leads back. Whatever else stops the walk is a {@link CutOff}.
 */
final class ListWalk {
    // Items without ids never count as seen, so such pages need a bound of their own.
    private static final int MAX_PAGES_WITHOUT_IDS = 3;
    private static final int MAX_PRODUCT_PAGES = 250_000;

    private final Crawl crawl;
    private final RecipeList list;
    private final Items items;
    private final Set<URI> productPages = new LinkedHashSet<>();
    private final List<EmptyPage> emptyPages = new ArrayList<>();
    private @Nullable PageFrame frame;
    private boolean anyPriced;

    /** A page of one list, counted from 1. */
    private record Position(URI address, int number) {
        Unreadable failed(String cause) {
            return new Unreadable(
                    "list page " + number + " (" + WebAddress.pathAndQuery(address) + ") failed: " + cause);
        }
    }

    private record EmptyPage(Position position, PageFrame frame) {}

    ListWalk(Crawl crawl, Items items) {
        this.crawl = crawl;
        this.list = items.list();
        this.items = items;
    }

    void run() {
        try {
            list.addresses().forEach(this::walk);
            refuseIfRecipeMisses();
        } catch (Unreadable stop) {
            visitProductPages();
            throw new CutOff(stop.problem());
        }
        visitProductPages();
    }

    private void walk(String template) {
        Set<String> seen = new HashSet<>();
        Set<URI> asked = new HashSet<>();
        long number = list.first();
        int pagesWithoutIds = 0;
        URI address = Links.inShop(crawl.shopUrl(), RecipeList.numbered(template, number));
        while (address != null && asked.add(address)) {
            var position = new Position(address, asked.size());
            Document answer = fetch(position);
            ListPage page = split(position, answer);
            List<String> ids = page.items().stream()
                    .flatMap(item -> items.id(item).stream())
                    .toList();
            if (page.items().isEmpty()) {
                noteEmpty(position, page);
                return;
            }
            if (!ids.isEmpty() && !seen.addAll(ids)) {
                return;
            }
            if (list.link() == null) {
                Paging.keep(crawl, ids, seen);
            }
            take(position, answer, page);
            pagesWithoutIds = ids.isEmpty() ? pagesWithoutIds + 1 : 0;
            number += Objects.requireNonNullElse(list.step(), page.items().size());
            URI following = following(template, number, page).orElse(null);
            if (pagesWithoutIds == MAX_PAGES_WITHOUT_IDS || (following == null && seen.isEmpty())) {
                String sought = list.link() == null ? "id" : "link";
                throw position.failed("the recipe finds no " + sought + " in any of its items");
            }
            address = following;
        }
    }

    /** Beside a numbered address, {@code next} only says whether there is more. */
    private Optional<URI> following(String template, long number, ListPage page) {
        Locator next = list.next();
        if (!RecipeList.isNumbered(template)) {
            return next == null ? Optional.empty() : Links.next(page.whole(), next);
        }
        if (next != null && page.whole().values(next).stream().noneMatch(Part::isTrue)) {
            return Optional.empty();
        }
        return Optional.of(Links.inShop(crawl.shopUrl(), RecipeList.numbered(template, number)));
    }

    private Document fetch(Position position) {
        Reply reply = crawl.fetch(position.address());
        if (reply instanceof Reply.Answered answer) {
            return answer.document();
        }
        Reply.Failed failed = (Reply.Failed) reply;
        String problem = "list page " + position.number() + " failed: " + failed.problem();
        if (failed.failure() != Reply.Failure.NOT_FOUND) {
            throw new CutOff(problem);
        }
        boolean mayBeTheEnd = position.number() > 1 && list.next() == null;
        throw new Unreadable(mayBeTheEnd ? problem + ". If the list ends so, give the recipe a `next`" : problem);
    }

    private ListPage split(Position position, Document answer) {
        try {
            return ListPage.of(answer, list.items());
        } catch (Unreadable notAList) {
            throw position.failed(notAList.problem());
        }
    }

    private void take(Position position, Document answer, ListPage page) {
        if (frame == null) {
            frame = PageFrame.of(page.whole());
        }
        if (list.link() == null) {
            anyPriced = anyPriced || page.items().stream().anyMatch(items.rules()::findPriceIn);
            crawl.emit(Page.list(Recipe.PLATFORM, position.address().toString(), answer, List.of()));
            return;
        }
        for (Part item : page.items()) {
            items.link(item).filter(productPages::add).ifPresent(link -> crawl.keep(Kept.address(link)));
        }
        if (productPages.size() > MAX_PRODUCT_PAGES) {
            throw position.failed("the lists link to more than " + MAX_PRODUCT_PAGES + " product pages");
        }
    }

    // An empty category may come before any page with items, and is judged once there is one.
    private void noteEmpty(Position position, ListPage page) {
        emptyPages.add(new EmptyPage(position, PageFrame.of(page.whole())));
        refuseStrangeEmptyPages();
    }

    private void refuseStrangeEmptyPages() {
        for (EmptyPage empty : emptyPages) {
            if (frame != null && !frame.fits(empty.frame())) {
                throw empty.position()
                        .failed("it has no items, and does not look like the shop's other list pages. "
                                + "If the list ends so, give the recipe a `next`");
            }
        }
    }

    private void refuseIfRecipeMisses() {
        refuseStrangeEmptyPages();
        if (frame == null && list.items() instanceof Locator.Css && !emptyPages.isEmpty()) {
            throw emptyPages
                    .get(0)
                    .position()
                    .failed("the recipe's selector "
                            + ShopText.quote(list.items().toString())
                            + " matches nothing. Check it against the page's source, without what scripts add");
        }
        if (frame != null && list.link() == null && !anyPriced) {
            throw new Unreadable("the recipe's price finds nothing in any item. Check it against a list page's source");
        }
    }

    private void visitProductPages() {
        if (!productPages.isEmpty()) {
            crawl.visit(Recipe.PLATFORM, productPages);
        }
    }
}
