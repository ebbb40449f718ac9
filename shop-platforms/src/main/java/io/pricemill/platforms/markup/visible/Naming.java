package io.pricemill.platforms.markup.visible;

import java.util.IdentityHashMap;
import java.util.Set;
import java.util.regex.Pattern;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Element;

/** What a page's tags, classes and ids say that its elements are for. */
final class Naming {
    private static final Pattern NAMING_ATTRIBUTE =
            Pattern.compile("class|id|itemprop|role|data-(?:test|qa|cy|aut|hook|price-type)[\\w-]*");
    private static final Set<String> STRIKING_TAGS = Set.of("del", "s", "strike");
    private static final Set<String> FURNITURE_TAGS = Set.of("nav", "footer", "dialog");

    private static final Pattern PRICE =
            Pattern.compile("price|preis|prix|precio|preco|prezzo|prijs|cena| prc | cost ");
    private static final Pattern STRUCK = Pattern.compile("strike|line through|crossed| barre | rrp | msrp | uvp "
            + "| (?:old|was|list|compare(?: at)?|original|previous|before|retail|consumer) ?(?:price|amount)"
            + "|price (?:old|was|compare|original|previous|before|custom) ");
    private static final Pattern STRUCK_ALONE = Pattern.compile(" (?:old|was|compare|original|before) ");
    private static final Pattern SALE = Pattern.compile(
            " (?:sale|special|final|current|now|new|reduced|discounted|promo|our|actual|deal) ?(?:price)? ");
    private static final Pattern REGULAR = Pattern.compile(" (?:regular|standard|normal|base) ");
    private static final Pattern OTHER_AMOUNT = Pattern.compile(" (?:shipping|delivery|versand|postage|instal+ments?"
            + "|monthly|financ\\w+|klarna|afterpay|affirm|savings?|saved?|yousave|coupon|voucher|points|mileage|reward"
            + "|ppu|per unit|unit price|price unit|subtotal|deposit|warranty|subscription|addon|ecotax) ");
    private static final Pattern ELSEWHERE = Pattern.compile(" (?:related|relation|recommend\\w*|recos?|recs|similar"
            + "|suggest\\w*|up ?sells?|cross ?sell\\w*|also|recent\\w*|viewed|sponsored|accessor\\w+|bought|fbt|sims"
            + "|carousel|swiper|slick|mini ?(?:cart|basket|bag)|cart (?:drawer|summary|total|dropdown|preview)"
            + "|(?:header|top) (?:cart|basket)|footer|nav|navbar|navigation|menu|breadcrumbs?|modal|popup|popover"
            + "|dialog|tooltip|newsletter|cookies?|announcement|filters?|facets?|comments?|review list) ");
    private static final Pattern OPTION = Pattern.compile(" (?:swatch\\w*|sizes?|colou?rs?|option|radio|store|pickup) "
            + "| (?:variant|variation|option)s? (?:item|value|list|picker|selector|label|button)");

    private final IdentityHashMap<Element, String> wordsByElement = new IdentityHashMap<>();

    boolean isPrice(Element element) {
        return says(element, PRICE);
    }

    boolean isStruck(Element element) {
        return STRIKING_TAGS.contains(element.normalName())
                || element.attr("style").contains("line-through")
                || says(element, STRUCK)
                || (element.childrenSize() <= 1 && says(element, STRUCK_ALONE));
    }

    boolean isSale(Element element) {
        return element.nameIs("ins") || says(element, SALE);
    }

    boolean isRegular(Element element) {
        return says(element, REGULAR);
    }

    boolean isOtherAmount(Element element) {
        return says(element, OTHER_AMOUNT);
    }

    /** Suggestions, menus, carts and the like. */
    boolean isElsewhere(Element element) {
        return FURNITURE_TAGS.contains(element.normalName()) || says(element, ELSEWHERE);
    }

    /** One choice among several: a size, a colour or a branch. */
    boolean isOption(Element element) {
        return element.nameIs("label") || says(element, OPTION);
    }

    private boolean says(Element element, Pattern words) {
        return words.matcher(wordsByElement.computeIfAbsent(element, Naming::words))
                .find();
    }

    /** " old price amount " for "oldPrice__amount"; a comma keeps separate names from forming a phrase. */
    private static String words(Element element) {
        StringBuilder words = new StringBuilder(" ");
        for (Attribute attribute : element.attributes()) {
            if (!NAMING_ATTRIBUTE.matcher(attribute.getKey()).matches()) {
                continue;
            }
            char previous = ' ';
            for (char letter : (attribute.getValue() + " ").toCharArray()) {
                boolean startsWord = Character.isUpperCase(letter) && Character.isLowerCase(previous);
                if (startsWord || (!Character.isLetter(letter) && Character.isLetter(previous))) {
                    words.append(' ');
                }
                if (Character.isLetter(letter)) {
                    words.append(Character.toLowerCase(letter));
                } else if (letter == ' ' && previous != ' ') {
                    words.append(", ");
                }
                previous = letter;
            }
        }
        return words.toString();
    }
}
