package io.pricemill.platforms.links;

import io.pricemill.model.pages.Document;
import io.pricemill.platforms.Crawl;
import io.pricemill.platforms.CutOff;
import io.pricemill.platforms.Reply;
import io.pricemill.platforms.crawling.Kept;
import io.pricemill.platforms.crawling.ShopAddress;
import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.Set;
import java.util.regex.Pattern;

/** Lists a shop from its home page: categories breadth first, each paged to its end, and then the products. */
public final class CategoryWalk {
    static final int MAX_CATEGORIES = 2000;
    static final int MAX_PAGES_IN_CATEGORY = 1000;
    static final int MAX_LIST_PAGES = 10_000;
    static final int MAX_PRODUCTS = 250_000;
    private static final int BYTES_A_NODE = 200;
    // Each such failure has already cost a full round of retries.
    private static final int MAX_UNAVAILABLE = 3;
    // A trail goes cold as it passes pages that bring nothing new, which ends calendars and filters of any shape.
    private static final int MAX_COLDNESS = 2;
    private static final Pattern SAYS_EMPTY = Pattern.compile("(?i)\\bno (?:more )?(?:products|items|results)|상품이 없");

    private final Crawl crawl;
    private final LinkRules rules;
    private final URI site;
    private final Queue<Pending> pending = new ArrayDeque<>();
    private final Set<String> known = new HashSet<>();
    private final Set<URI> asked = new HashSet<>();
    private final Set<URI> products = new LinkedHashSet<>();
    private final Set<URI> onHomePage = new HashSet<>();
    private final List<String> problems = new ArrayList<>();
    private Optional<String> forbidden = Optional.empty();
    private String folder = "/";
    private int unavailable;
    private boolean stopped;
    private long heaviestPage;

    private record Pending(Category category, int coldness) {}

    private CategoryWalk(Crawl crawl, LinkRules rules, URI site) {
        this.crawl = crawl;
        this.rules = rules;
        this.site = site;
    }

    /** Lists a shop by the {@linkplain LinkRules#general() general rules}. */
    public static void list(Crawl crawl, String platform) {
        list(crawl, platform, LinkRules.general());
    }

    /**
     * Visits every product that the shop's home and category pages link to.
     *
     * @throws CutOff after visiting what was found, if a list page failed or a limit was reached
     */
    public static void list(Crawl crawl, String platform, LinkRules rules) {
        Reply reply = crawl.fetch(crawl.shopUrl());
        if (!(reply instanceof Reply.Answered home)) {
            throw new CutOff("the home page failed: " + ((Reply.Failed) reply).problem());
        }
        URI site = WebAddress.parse(home.document().url()).orElse(crawl.shopUrl());
        CategoryWalk walk = new CategoryWalk(crawl, rules, site);
        walk.from(walk.parse(home.document()));
        if (!walk.products.isEmpty()) {
            crawl.visit(platform, walk.products);
        }
        if (!walk.problems.isEmpty()) {
            throw CutOff.forAll(walk.problems);
        }
    }

    /** A category's first page and its latest one stay parsed while the next is fetched. */
    private ListPage parse(Document answer) {
        ListPage page = ListPage.of(site, answer);
        long weight =
                answer.body().length + BYTES_A_NODE * page.html().nodeStream().count();
        if (weight > heaviestPage) {
            crawl.keep(2 * (weight - heaviestPage));
            heaviestPage = weight;
        }
        return page;
    }

    private void from(ListPage home) {
        folder = shopFolder(home);
        onHomePage.addAll(rules.products(home));
        asked.add(home.address());
        Category own = rules.category(new Link(home.address(), home.html()))
                .orElse(new Category(Query.key(home.address()), home.address(), false));
        known.add(own.key());
        read(new Pending(own, -1), home);
        while (!pending.isEmpty() && !stopped) {
            open(pending.remove());
        }
        if (onHomePage.containsAll(products)) {
            forbidden.ifPresent(problem -> problems.add("the category pages may not be read: " + problem));
        }
    }

    /** A path with no links below it is a landing page, not the shop's folder, and narrows nothing. */
    private String shopFolder(ListPage home) {
        String own = ShopAddress.of(crawl.shopUrl()).path() + "/";
        boolean anyBelow = home.links().stream()
                .map(link -> link.address().getRawPath())
                .anyMatch(path -> path.startsWith(own) && path.length() > own.length());
        return anyBelow ? own : "/";
    }

    private void open(Pending next) {
        Category category = next.category();
        if (products.contains(category.address()) || !mayAsk(category.address())) {
            return;
        }
        Reply reply = crawl.fetch(category.address());
        if (reply instanceof Reply.Answered answer) {
            ListPage page = parse(answer.document());
            if (rules.isProductPage(page)) {
                collect(List.of(category.address()));
            } else if (!category.certain() || isShopPage(page)) {
                read(next, page);
            }
        } else if (reply instanceof Reply.Failed failed) {
            if (failed.failure() == Reply.Failure.FORBIDDEN) {
                forbidden = category.certain() ? Optional.of(failed.problem()) : forbidden;
            } else if (category.certain() || failed.failure() == Reply.Failure.UNAVAILABLE) {
                note(failed);
            }
        }
    }

    private void read(Pending list, ListPage first) {
        List<URI> shown = rules.products(first);
        int before = products.size();
        collect(shown);
        if (!shown.isEmpty()) {
            turnPages(list.category(), first, new HashSet<>(shown));
        }
        // Known products again suggest a filter. Those of the home page may be a strip that every page has.
        int cooling = onHomePage.containsAll(shown) ? 1 : 2;
        int coldness = products.size() > before ? 0 : list.coldness() + cooling;
        if (coldness <= MAX_COLDNESS) {
            Categories.on(first, rules).forEach(category -> enqueue(category, coldness));
        }
    }

    // Repeats count within the category: a page of products known from elsewhere may be followed by new ones.
    private void turnPages(Category category, ListPage first, Set<URI> seen) {
        ListPage page = first;
        for (int number = 1; !stopped && !rules.isPastTheEnd(page); number++) {
            Optional<Pager.Next> next = Pager.after(number, page, category, rules);
            if (next.isPresent() && number == MAX_PAGES_IN_CATEGORY) {
                problems.add(category.address() + " has more than " + MAX_PAGES_IN_CATEGORY + " pages");
                return;
            }
            Optional<ListPage> turned = next.flatMap(this::turn);
            List<URI> shown = turned.map(rules::products).orElse(List.of());
            if (!seen.addAll(shown)) {
                return;
            }
            collect(shown);
            page = turned.orElseThrow();
        }
    }

    private Optional<ListPage> turn(Pager.Next next) {
        if (!mayAsk(next.address())) {
            return Optional.empty();
        }
        Reply reply = crawl.fetch(next.address());
        if (reply instanceof Reply.Failed failed) {
            if (next.linked() || failed.failure() != Reply.Failure.NOT_FOUND) {
                note(failed);
            }
            return Optional.empty();
        }
        return Optional.of(parse(((Reply.Answered) reply).document()))
                .filter(page -> !next.linked() || isShopPage(page));
    }

    /** Even an empty category has a menu or says that it is empty. Notes a page that does neither. */
    private boolean isShopPage(ListPage page) {
        boolean sound = !page.links().isEmpty()
                || rules.isPastTheEnd(page)
                || SAYS_EMPTY.matcher(page.html().text()).find();
        if (!sound) {
            problems.add("a list page failed: " + page.address() + " answered with something that is not a list");
        }
        return sound;
    }

    private void note(Reply.Failed failed) {
        problems.add("a list page failed: " + failed.problem());
        if (failed.failure() == Reply.Failure.UNAVAILABLE) {
            unavailable++;
        }
        stopped |= failed.failure() == Reply.Failure.REFUSED || unavailable == MAX_UNAVAILABLE;
    }

    private boolean mayAsk(URI address) {
        if (asked.size() == MAX_LIST_PAGES && !asked.contains(address)) {
            stop("the shop has more than " + MAX_LIST_PAGES + " list pages");
        }
        return !stopped && asked.add(address);
    }

    private void enqueue(Category category, int coldness) {
        if (!(category.address().getRawPath() + "/").startsWith(folder) || !known.add(category.key())) {
            return;
        }
        crawl.keep(Kept.ids(List.of(category.key())));
        if (known.size() <= MAX_CATEGORIES) {
            pending.add(new Pending(category, coldness));
        } else if (known.size() == MAX_CATEGORIES + 1) {
            problems.add("the shop has more than " + MAX_CATEGORIES + " categories");
        }
    }

    private void collect(List<URI> found) {
        for (URI product : found) {
            if (products.size() == MAX_PRODUCTS && !products.contains(product)) {
                stop("the shop lists more than " + MAX_PRODUCTS + " products");
                return;
            }
            if (products.add(product)) {
                crawl.keep(Kept.address(product));
            }
        }
    }

    private void stop(String reason) {
        problems.add(reason);
        stopped = true;
    }
}
