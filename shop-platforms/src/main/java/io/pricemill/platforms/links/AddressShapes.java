package io.pricemill.platforms.links;

import io.pricemill.platforms.reading.WebAddress;
import java.net.URI;
import java.util.regex.Pattern;

/** What the addresses of shops in general give away. */
final class AddressShapes {
    private static final Pattern PRODUCT_PATH = Pattern.compile("(?i)/(?:product|product-page|produkt|produit|producto"
            + "|prodotto|produto|item|p|dp)/[^/]+|/(?:products|items|goods)/[^/]*\\d[^/]*/?$|/p$|-p-?\\d+\\.html$");
    private static final Pattern PRODUCT_QUERY = Pattern.compile(
            "(?i)[?&](?:(?:products?|prod|item|goods|it)_?(?:id|no|code)|id_product|pid|sku|branduid)=[^&]");
    private static final Pattern CATEGORY = Pattern.compile("(?i)/(?:(?:product-)?categor(?:y|ies|ie|ia)|kategorie"
            + "|collections?|catalog(?:ue)?|departments?|c)(?:[/.?]|$)|[?&](?:cat|cpath|id_category)\\w*=");
    private static final Pattern EDITORIAL = Pattern.compile("(?i)/(?:blogs?|news|articles|boards?|bbs|forums?|events?"
            + "|calendar|archives?|tags?|author|search|reviews?|about(?:-us)?|contact(?:-us)?|faqs?|help|terms[\\w-]*"
            + "|privacy[\\w-]*|polic(?:y|ies)|legal|impressum|careers|shipping|returns|feed)(?:[/.]|$)"
            + "|/(?:19|20)\\d\\d[-/]\\d\\d?(?:[-/]|$)");
    private static final Pattern FACET_PATH =
            Pattern.compile("(?i)/(?:filters?|sort(?:[-_]?by)?|order[-_]?by|shopby)(?:[-_/=:]\\w)");
    private static final Pattern PAGE_PATH = Pattern.compile("(?i)/page[-/]?\\d{1,6}(?:\\.html?)?(?=/?$)");
    private static final Pattern NAMES_CATEGORY = Pattern.compile("(?i)(?:sub|product_|id_)?cat\\w*|c?path|c|c?id|ca_id"
            + "|(?:collection|dept|department|group|section)(?:_?id)?|[xms]?code|route|main_page|controller");
    private static final Pattern SAYS_NOTHING_OF_PRODUCT = Pattern.compile("(?i)utm_\\w+|\\w*clid|ref\\w*|from|source"
            + "|\\w*sess\\w*|(?:osc)?sid|zenid|cat\\w*|c?path|page|sort\\w*|order\\w*|pos(?:ition)?|list|search|limit"
            + "|variant|colou?r|size");

    private AddressShapes() {}

    static boolean isProduct(URI address) {
        return PRODUCT_QUERY.matcher(WebAddress.pathAndQuery(address)).find()
                || (PRODUCT_PATH.matcher(address.getRawPath()).find() && !namesListBelowProducts(address));
    }

    static boolean isCategory(URI address) {
        return CATEGORY.matcher(WebAddress.pathAndQuery(address)).find();
    }

    /** Articles, help, calendars and filtered views: they lead to no product that a category does not. */
    static boolean isAside(URI address) {
        String path = address.getRawPath();
        Pattern aside = isCategory(address) && !path.contains("/blog/") ? FACET_PATH : EDITORIAL;
        return aside.matcher(path).find() || FACET_PATH.matcher(path).find();
    }

    /** A product's address without what only says how the visitor came to it. */
    static URI product(URI link) {
        return Query.keeping(
                link, name -> !SAYS_NOTHING_OF_PRODUCT.matcher(name).matches());
    }

    /** A category's first page, without order or filter. */
    static URI category(URI link) {
        URI bare = Query.keeping(link, NAMES_CATEGORY.asMatchPredicate());
        String path = withoutPage(bare.getRawPath());
        String query = bare.getRawQuery() == null ? "" : "?" + bare.getRawQuery();
        return URI.create(WebAddress.origin(bare) + (path.isEmpty() ? "/" : path) + query);
    }

    static String withoutPage(String path) {
        return PAGE_PATH.matcher(path).replaceFirst("");
    }

    private static boolean namesListBelowProducts(URI address) {
        String path = address.getRawPath();
        return PAGE_PATH.matcher(path).find() || path.matches("(?i).*/product/(?:list|search|category)(?:[./].*)?");
    }
}
