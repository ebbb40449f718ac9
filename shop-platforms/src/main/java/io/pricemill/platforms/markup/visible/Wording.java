package io.pricemill.platforms.markup.visible;

import java.util.regex.Pattern;

/** Tells an amount's role from the words directly before and after it. */
final class Wording {
    private static final Pattern PRICE = pattern("price|preis|prix|precio|preço|prezz|prijs|\\bpris|cena|hinta|fiyat"
            + "|preț|\\bár\\b|цена|ціна|τιμή|판매 ?가|가격|할인가|価格|[價价]|سعر|מחיר|giá|harga|ราคา|\\bbid\\b");
    private static final Pattern SALE = pattern("\\b(?:sale|now|special|our price|deal|offer price|jetzt|nur|ahora"
            + "|oferta|por|maintenant|promo\\w*|scontato|nu)\\b|할인 ?(?:판매|적용)?가|특가|特[價价]|優惠價|セール");
    private static final Pattern REGULAR = pattern("regular|regulär|normal|standard|habitu[ae]l|běžná|정상 ?가|通常価格");
    private static final Pattern FORMER = pattern("\\b(?:was|rrp|msrp|srp|m\\.?r\\.?p|list(?: price)?|compare(?: at)?"
            + "|(?:original|old|retail|previous) price|originally|previously|uvp|statt|vorher|ehem|streichpreis|preisempf\\w*|avant"
            + "|au lieu de|ancien prix|prix (?:conseillé|public|initial)|antes|pvp|precio (?:anterior|recomendado)"
            + "|prezzo (?:consigliato|precedente)|listino|anziché|adviesprijs|původní cena|старая цена)\\b\\W*$"
            + "|소비자 ?가|시중 ?가|정가|定[価價价]|原[價价]|建議售價|市[價场]|参考価格");
    private static final Pattern OTHER_BEFORE = pattern("(?:\\b(?:sav(?:e|ings?)|discount|coupon|voucher|cashback|earn"
            + "|shipping|delivery|postage|over|above|under|spend|orders? of|up to|(?:sub)?total|cart|basket|deposit"
            + "|fee|payments? of|instal+ments?|monthly|unit price|price per \\w+|members?|estimate|worth|spar(?:e|en|st)"
            + "|ersparnis|rabatt|versand\\w*|lieferung|grundpreis|pfand|raten?|monatlich|warenkorb|zwischensumme"
            + "|économi\\w+|livraison|frais|dont|éco-?part\\w*|panier|ahorr\\w+|envío|cuotas?|frete|parcelas?"
            + "|economize|risparmi\\w*|spedizione|sconto|bespaar|verzend\\w+|dostawa|doprava|ušetříte|доставка"
            + "|скидка|экономия)\\b|배송|적립|포인트|마일리지|쿠폰|할부|합계|총 ?(?:상품|결제|주문|합계)|할인 ?금액|(?<!비)회원 ?(?:할인|전용|특)?가"
            + "|送料|運費|运费|滿|满|ポイント)"
            + "[^.!|]{0,22}$|\\d ?(?:x|×|fois)(?: de| of)?\\W*$|(?:^|\\s)(?:[+−-]|월)\\s*$");
    private static final Pattern OTHER_AFTER = pattern(
            "^[\\s*)]*(?:(?:/|per |pro |par |por |al |a |je |za |le )\\s*"
                    + "(?:[\\d.,]+ ?)?(?:k?g|kilo\\w*|m?l|cl|lit(?:re|er|ro)|m[²2]|qm|oz|fl|lb|sq|count|wash|mo|mth|month|monat"
                    + "|mois|mes|mês|mese|maand|week|wk|day|min|월|개월|月|мес)\\b|(?:off|discount|cashback|shipping|delivery"
                    + "|postage|monthly|mtl|monatlich|rabatt|gespart|versand\\w*|livraison|de (?:réduction|remise|descuento"
                    + "|desconto|envío)|d.achats?|di sconto|korting|or more|x ?\\d+|p/?c?m|deposit|for (?:\\w+ )?members"
                    + "|with (?:\\w+ )?(?:code|coupon|voucher|trade-in|membership)|mit (?:code|gutschein)|avec le code)\\b|이상|미만|할인(?!가|판)|적립|以上|引き)");
    private static final Pattern FREE_OF_CHARGE = pattern("\\b(?:free|gratis|kostenlos\\w*|gratuite?)\\b[^:]*[a-z]$");

    private Wording() {}

    static Role role(String before, String after) {
        String label = Phrases.lowerCase(before);
        if (OTHER_AFTER.matcher(Phrases.lowerCase(after)).find()) {
            return Role.OTHER;
        }
        if (FORMER.matcher(label).find()) {
            return Role.FORMER;
        }
        if (OTHER_BEFORE.matcher(label).find()) {
            return Role.OTHER;
        }
        if (SALE.matcher(label).find()) {
            return Role.SALE;
        }
        return REGULAR.matcher(label).find() ? Role.REGULAR : Role.PLAIN;
    }

    static boolean namesPrice(String label) {
        return PRICE.matcher(Phrases.lowerCase(label)).find();
    }

    /** A badge such as "Free delivery" is complete, and labels nothing that follows it. */
    static boolean isBadge(String text) {
        String folded = Phrases.lowerCase(text);
        return FREE_OF_CHARGE.matcher(folded).find() && !folded.matches(".*\\b(?:over|above|from|ab|dès|of)");
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.UNICODE_CHARACTER_CLASS);
    }
}
