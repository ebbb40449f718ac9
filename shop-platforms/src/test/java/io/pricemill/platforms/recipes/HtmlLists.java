package io.pricemill.platforms.recipes;

/** The list pages of a home-made shop. */
final class HtmlLists {

    private HtmlLists() {}

    static String page(String body) {
        return "<!DOCTYPE html><meta charset=utf-8><title>Teas</title><link rel=stylesheet href=/shop.css>" + body;
    }

    static String card(int id) {
        return card(id, "Item " + id, "<p class=price>" + id + "</p>");
    }

    static String card(int id, String title, String rest) {
        return "<div class=card data-id=%d><h2><a href=/p/%1$d>%s</a></h2>%s</div>".formatted(id, title, rest);
    }

    static String next(String address) {
        return "<a class=next href='" + address + "'>Next</a>";
    }
}
