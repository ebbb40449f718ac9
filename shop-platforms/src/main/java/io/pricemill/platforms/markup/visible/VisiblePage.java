package io.pricemill.platforms.markup.visible;

import io.pricemill.model.offers.Availability;
import io.pricemill.platforms.markup.visible.PageClues.Kind;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jspecify.annotations.Nullable;

/** What a page shows of its own product. */
public final class VisiblePage {
    private static final int CARDS_OF_A_LIST = 3;
    private static final int DETAILS_REACH = 600;

    private final List<Piece> pieces;
    private final PageClues clues;
    private final Area area;
    private final Stock stock;
    private final PriceChoice choice;
    private final @Nullable ShownPrice price;

    private VisiblePage(List<Piece> pieces, PageClues clues, Area area) {
        this.pieces = pieces;
        this.clues = clues;
        this.area = area;
        this.stock = Stock.in(area);
        this.choice = new PriceChoice(area, stock);
        this.price = choice.best(isProductPage()).filter(this::isCredible).orElse(null);
    }

    public static VisiblePage of(Document html, PageClues clues) {
        List<Piece> pieces = Pieces.in(html.body());
        Naming naming = new Naming();
        Links links = new Links(clues.leadsHere());
        VisiblePage likeliest = null;
        for (Title title : Title.among(pieces, clues.names(), links, naming)) {
            // A sold-out product's name recurs beside other products' prices, though not as a main heading.
            if (likeliest != null
                    && likeliest.availability() == Availability.OUT_OF_STOCK
                    && !title.element().nameIs("h1")) {
                continue;
            }
            Area area = new Area(pieces, html.body(), title, naming, links, clues.currency());
            VisiblePage page = new VisiblePage(pieces, clues, area);
            if (page.price != null) {
                return page;
            }
            likeliest = likeliest == null || page.availability() == Availability.OUT_OF_STOCK ? page : likeliest;
        }
        return likeliest != null
                ? likeliest
                : new VisiblePage(pieces, clues, new Area(pieces, html.body(), null, naming, links, clues.currency()));
    }

    /** The text of an element that markup calls a price, with its cents rejoined and nothing crossed out. */
    public String priceTextIn(Element element) {
        Naming naming = area.naming();
        return Figures.in(Pieces.in(element), naming, clues.currency()).stream()
                .filter(figure -> !isCrossedOut(figure.piece().element()))
                .map(Figure::written)
                .findFirst()
                .orElseGet(element::text);
    }

    public static boolean isCrossedOut(Element element) {
        return new Naming().isStruck(element) || element.closest("del, s, strike") != null;
    }

    public Optional<String> title() {
        return Optional.ofNullable(area.title()).map(Title::text);
    }

    public Optional<ShownPrice> price() {
        return Optional.ofNullable(price);
    }

    /** Whether the amount is among those that could be the product's price. */
    public boolean shows(BigDecimal amount) {
        return choice.shows(amount);
    }

    public Availability availability() {
        return stock.availability();
    }

    public Optional<String> field(Field field) {
        int start = Math.max(
                0,
                Optional.ofNullable(area.title())
                        .map(title -> title.piece().index() - 5)
                        .orElse(0));
        return field.in(pieces.subList(start, Math.min(pieces.size(), start + DETAILS_REACH)), area::isOwn);
    }

    public boolean holdsTitle(Element element) {
        Title title = area.title();
        return title != null && Tree.holds(element, title.piece().element());
    }

    /** Whether an element lies in a suggestion, a menu, a cart or the like. */
    public boolean isElsewhere(Element element) {
        return area.isElsewhere(element);
    }

    /** Whether it shows other products' cards, and nothing of a product of its own. */
    public boolean isList() {
        return price == null && availability() == Availability.UNKNOWN && area.cardCount() >= CARDS_OF_A_LIST;
    }

    /** Whether it has a buy box, or says that it is a product's page. */
    public boolean isProductPage() {
        return clues.kind() == Kind.PRODUCT || (area.title() != null && availability() != Availability.UNKNOWN);
    }

    private boolean isCredible(ShownPrice shown) {
        if (clues.kind() == Kind.OTHER) {
            return shown.prominent() && !stock.buttons().isEmpty();
        }
        if (isProductPage()) {
            return true;
        }
        boolean otherPage = title().filter(Phrases::namesOtherPage).isPresent();
        return !otherPage && (area.cardCount() < CARDS_OF_A_LIST || shown.prominent());
    }
}
