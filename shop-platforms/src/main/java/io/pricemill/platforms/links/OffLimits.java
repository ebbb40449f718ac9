package io.pricemill.platforms.links;

import java.net.URI;
import java.util.Objects;
import java.util.regex.Pattern;

/** Addresses that act on a visitor's behalf or are a visitor's own, and files that are no pages. */
final class OffLimits {
    private static final String PLACES =
            "(?:shopping|view|my)?[-_]?(?:cart|basket|bag)|checkout|orders?|buy(?:[-_]?now)?"
                    + "|(?:customer[-_]|user[-_]|member[-_])?(?:log|sign)[-_]?(?:in|out|on|off|up)|register|auth(?:entication)?"
                    + "|(?:my|create)?[-_]?account|customer|members?|mypage|myshop|(?:lost|forgot|reset)?[-_]?password"
                    + "|(?:my)?[-_]?wish[-_]?(?:list)?|favou?rites?|(?:product[-_])?compare|(?:un)?subscribe|newsletter"
                    + "|(?:add|remove|delete)(?:[-_]?(?:to|from)?[-_]?(?:cart|basket|bag|wishlist|compare|item|product))?"
                    + "|(?:cart|basket|wishlist)[-_]?(?:add|remove|update)|admin|wp-admin|wp-login|cdn-cgi"
                    + "|warenkorb|kasse|konto|anmelden|merkzettel|panier|commande|connexion|mon-compte"
                    + "|carrito|carrello|carrinho|winkelwagen|koszyk";
    // Whole segments only: "golf-cart" and "picnic-basket" are things to buy.
    private static final Pattern PLACE = Pattern.compile("(?i)/(?:" + PLACES + ")(?:\\.\\w{2,5})?(?:/|$)");
    // The one segment after these is a name, even if it is "bag" or "basket".
    private static final Pattern NAME = Pattern.compile(
            "(?i)/(?:(?:product-)?categor(?:y|ies)|collections?|products?)/(?:bag|basket|favou?rites?)(?=/|$)");
    private static final Pattern ACTION = Pattern.compile("(?i)(?:^|&)(?:(?:" + PLACES + ")(?<!order|orders)(?:=|&|$)"
            + "|(?:_wpnonce|form_key|token|setcurrency|submitcurrency)="
            + "|(?:action|act|do|mode|cmd|task|route|controller|main_page|page|view)=(?:[^&]*(?:/|%2F))?(?:"
            + PLACES + ")(?![a-z]))");
    private static final Pattern FILE = Pattern.compile(
            "(?i)\\.(?:jpe?g|png|gif|webp|avif|svg|ico|pdf|zip|gz|mp[34]|css|js|json|xml|rss|txt|csv|docx?|xlsx?|exe)$");

    private OffLimits() {}

    static boolean covers(URI address) {
        String path = NAME.matcher(address.getRawPath()).replaceAll("");
        String query = Objects.requireNonNullElse(address.getRawQuery(), "");
        return PLACE.matcher(path).find()
                || FILE.matcher(path).find()
                || ACTION.matcher(query).find();
    }
}
