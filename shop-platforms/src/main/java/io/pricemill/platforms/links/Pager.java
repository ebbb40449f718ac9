package io.pricemill.platforms.links;

import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the way from one page of a category to the next. */
final class Pager {
    private static final Pattern NUMBER = Pattern.compile(
            "(?i)(?:[?&](?:page|paged|p|pg|page_?(?:no|num|number)|pagina|seite)=|/page[-/]?)(\\d{1,6})(?:[&/?.]|$)");
    private static final Pattern NEXT_WORD = Pattern.compile(
            "(?iu)(?:next(?: page)?|(?:load|show) more|다음(?: ?페이지)?|weiter|suivante?|siguiente|次へ) ?[›»>→]?|[›»>→]");
    private static final Pattern NUMERAL = Pattern.compile("\\[?\\d{1,6}]?");

    /** A next page. One that is not {@code linked} is a guess, and may well not exist. */
    record Next(URI address, boolean linked) {}

    private Pager() {}

    static Optional<Next> after(int number, ListPage page, Category category, LinkRules rules) {
        List<Link> own = page.links().stream()
                .filter(link -> staysIn(category, page, link, rules))
                .toList();
        Optional<Link> linked = page.links().stream()
                .filter(link -> link.element().is("[rel~=(?i)\\bnext\\b]"))
                .findFirst()
                .or(() -> numbered(own, number + 1))
                .or(() -> own.stream()
                        .filter(link -> saysNext(link) && !leadsBack(link, number))
                        .findFirst())
                .or(() -> inPager(page, number + 1))
                .filter(link -> !link.address().equals(page.address()));
        if (linked.isPresent()) {
            return linked.map(link -> new Next(link.address(), true));
        }
        List<Integer> shown = own.stream()
                .filter(link -> NUMERAL.matcher(link.element().text()).matches()
                        || link.element().hasClass("last"))
                .flatMap(link -> number(link.address()).stream())
                .toList();
        boolean more = shown.stream().anyMatch(other -> other > number);
        if (!category.certain() || (!shown.isEmpty() && !more)) {
            return Optional.empty();
        }
        return rules.page(category.address(), number + 1).map(address -> new Next(address, more));
    }

    /** Whether a link is part of a pager, and so no category of its own. */
    static boolean turnsPage(Link link) {
        return link.element().is("[rel~=(?i)\\b(next|prev)\\b]")
                || NUMERAL.matcher(link.element().text()).matches()
                || NEXT_WORD.matcher(link.element().text()).matches();
    }

    private static boolean staysIn(Category category, ListPage page, Link link, LinkRules rules) {
        return rules.category(link)
                .map(other -> other.key().equals(category.key()))
                .filter(Boolean::booleanValue)
                .orElseGet(() -> turnsPage(link) && folder(link.address()).equals(folder(page.address())));
    }

    // The shortest address is the one without an order or a filter.
    private static Optional<Link> numbered(List<Link> links, int wanted) {
        return links.stream()
                .filter(link -> number(link.address()).equals(Optional.of(wanted)))
                .min(Comparator.comparingInt(link -> link.address().toString().length()));
    }

    private static boolean leadsBack(Link link, int current) {
        return number(link.address()).filter(target -> target <= current).isPresent();
    }

    private static boolean saysNext(Link link) {
        return NEXT_WORD.matcher(link.element().text()).matches()
                || link.element().is("[class~=(?i)\\bnext\\b], [aria-label~=(?i)^next], .next > a");
    }

    /** For pagers whose addresses follow no known pattern. */
    private static Optional<Link> inPager(ListPage page, int wanted) {
        return page.links().stream()
                .filter(link -> link.element().text().equals(String.valueOf(wanted))
                        || (saysNext(link) && !leadsBack(link, wanted - 1)))
                .filter(link -> link.element().closest("[class~=(?i)pagin|pager|pages]") != null
                        || stem(link.address()).equals(stem(page.address())))
                .findFirst();
    }

    private static String stem(URI address) {
        return address.getRawPath().replaceFirst("(?:[-_/]p?\\d{1,6})?(?:\\.\\w{2,5}|/)?$", "");
    }

    private static String folder(URI address) {
        return AddressShapes.withoutPage(address.getRawPath()).replaceFirst("/$", "");
    }

    private static Optional<Integer> number(URI address) {
        Matcher number = NUMBER.matcher(WebAddress.pathAndQuery(address));
        return number.find() ? Optional.of(Integer.valueOf(number.group(1))) : Optional.empty();
    }
}
