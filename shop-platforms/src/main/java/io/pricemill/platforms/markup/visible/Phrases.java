package io.pricemill.platforms.markup.visible;

import java.util.Locale;
import java.util.regex.Pattern;

/** What shops write in and around a buy box, in the commoner languages. */
final class Phrases {
    private static final int MAX_LENGTH = 90;

    private static final Pattern BUY = Pattern.compile("(?U)\\W*(?:"
            + "add(?: item)? to (?:my |your |shopping )?(?:cart|bag|basket|trolley|order)|buy(?: it)? now|buy$|order now"
            + "|pre-?order(?: now)?$|place bid|book now|in den (?:warenkorb|einkaufswagen)|(?:jetzt |sofort-)?kaufen$"
            + "|ajouter au panier|acheter|j.achète|achat immédiat|(?:añadir|agregar) a(?:l| la| mi) (?:carr|cesta|bolsa)"
            + "|comprar|adicionar (?:ao|à) (?:carrinho|sacola|cesto)|aggiungi al carrello|acquista|compra ora"
            + "|in (?:de |het |mijn )?winkel(?:wagen|mand)|toevoegen aan winkel|bestel(?:len)?$|(?:dodaj )?do koszyka"
            + "|kup teraz|(?:přidat |vložit |pridať |vložiť )?do košík|koupit|kúpiť$|kosárba|adaug[aă] [iî]n co[sș]"
            + "|(?:dodaj )?[vu] košarico|lägg i (?:varu|kund)|köp$|læg i kurv|legg i handle|kjøp$|lisää ostoskoriin"
            + "|sepete ekle|(?:добавить )?в корзину|купить|купити|(?:додати )?(?:до|[ву]) кошик|προσθήκη στο καλάθι"
            + "|(?:바로 ?)?구매하기|바로 ?구매|즉시 ?구매|장바구니 ?(?:에 )?담기|カートに(?:入れる|追加)|購入する|今すぐ買う"
            + "|加入購物車|加入购物车|立即購買|立即购买|أضف (?:إلى|الى)|הוסף לסל|thêm vào giỏ|mua ngay|beli sekarang)");

    private static final Pattern SOLD_OUT = Pattern.compile("(?U)\\W*(?:(?:sorry|availability|status|stock|this|the"
            + "|item|product|is|are|now|currently|temporarily|online|dieser|der|artikel|produkt|ist|leider|derzeit"
            + "|zurzeit|aktuell|momentan|vorübergehend|ce|cet|article|produit|est|en|actuellement|temporairement|este"
            + "|producto|produto|está|actualmente|temporalmente|prodotto|articolo|attualmente|al momento|tijdelijk"
            + "|momenteel|chwilowo|momentálně|momentálne|товар|временно|현재|일시|임시)\\W*+){0,5}(?:"
            + "sold ?out|out[ -]of[ -]stock|not in stock|unavailable|no longer available|not available|discontinued"
            + "|ausverkauft|vergriffen|nicht (?:mehr )?(?:verfügbar|lieferbar|auf lager|vorrätig)|épuisée?"
            + "|rupture de stock|indisponible|(?:non|n.est plus) disponible|agotad[oa]|sin (?:stock|existencias)"
            + "|no disponible|esgotad[oa]|indisponível|fora de estoque|sem estoque|esaurit[oa]|non disponibile"
            + "|uitverkocht|niet (?:meer )?(?:op voorraad|leverbaar|beschikbaar)|wyprzedan[ey]|niedostępny"
            + "|brak w magazynie|vyprodáno|vypredané|není skladem|nie je (?:na sklade|skladom)|nedostupn[éý]"
            + "|(?:nelze|nie je možné) (?:produkt )?(?:koupit|kúpiť).*|razprodano|ni na zalogi|rasprodano|elfogyott"
            + "|nincs (?:készleten|raktáron)|stoc epuizat|indisponibil|slutsåld|slut i lager|udsolgt|utsolgt"
            + "|ikke på lager|loppuunmyyty|tükendi|stokta yok|нет в наличии|распродано?|закончился|немає в наявності"
            + "|εξαντλήθηκε|품절(?:된 ?상품)?(?:입니다)?|매진|재고 ?없음|판매 ?(?:종료|중지)|売り?切れ|在庫切れ|在庫なし|品切れ"
            + "|完売|已?售[完罄]|缺[货貨]|غير متوفر|نفدت الكمية|אזל (?:מה|ה)מלאי|hết hàng|stok habis|สินค้าหมด"
            + ")(?: online)?(?:\\W*|[.!] .*|\\W+(?:notify|email) me.*)");

    private static final Pattern SUGGESTIONS = Pattern.compile("(?U)you (?:may|might)\\b|also (?:like|bought|viewed)"
            + "|\\b(?:related|similar|recommended|other|more|popular|featured) (?:products|items)|recommend(?:ed|ations)"
            + "|suggest|recently viewed|bought together|complete the look|alternativ|ähnliche|kunden kauften"
            + "|könnte.* (?:gefallen|interessieren)|empfehlung|passend dazu|similaires|aimerez|recommand|relacionad"
            + "|similares|te (?:puede|podría)|correlati|simili\\b|potrebbe|gerelateerd|vergelijkbare|podobn|polecane"
            + "|похожие|рекоменду|(?:관련|추천|연관|최근 ?본) ?상품|함께 ?(?:구매|본)|関連商品|おすすめ|相關商品|相关商品|推薦|推荐");

    private static final Pattern NO_PRODUCT = Pattern.compile("(?U)\\b(?:404|410|error|not found|nicht gefunden"
            + "|introuvable|no encontrad[ao]|non trovata|access denied|search results?|suchergebnis\\w*|checkout"
            + "|(?:shopping|your|my) (?:cart|basket|bag)|warenkorb|panier|carrito|gift guide|pricing|blog|faq)\\b"
            + "|^(?:cart|basket|home|(?:shipping|delivery)\\b.*|versand\\w*)$|찾을 수 없|검색 ?결과|장바구니");

    private static final Verdicts SAYS_BUY =
            new Verdicts(text -> BUY.matcher(lowerCase(text)).lookingAt());
    private static final Verdicts SAYS_SOLD_OUT =
            new Verdicts(text -> SOLD_OUT.matcher(lowerCase(text)).matches());
    private static final Verdicts SUGGESTS =
            new Verdicts(text -> SUGGESTIONS.matcher(lowerCase(text)).find());

    private Phrases() {}

    static boolean saysBuy(String text) {
        return isShort(text) && SAYS_BUY.test(text);
    }

    /** The whole text must say so: "XL – sold out" and "Sold out?" are about something else. */
    static boolean saysSoldOut(String text) {
        return isShort(text) && !text.contains("?") && SAYS_SOLD_OUT.test(text);
    }

    static boolean introducesSuggestions(String text) {
        return isShort(text) && SUGGESTS.test(text);
    }

    /** Whether a title is that of an error page, a cart, a search or the like. */
    static boolean namesOtherPage(String title) {
        return NO_PRODUCT.matcher(lowerCase(title)).find();
    }

    static String lowerCase(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private static boolean isShort(String text) {
        return !text.isEmpty() && text.length() <= MAX_LENGTH;
    }
}
