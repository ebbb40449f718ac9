package io.pricemill.platforms.markup.visible;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A fact that pages show behind a label, such as "Item no.: 1234". */
public enum Field {
    SKU(
            "sku|asin|(?:product|item|article|stock|catalog(?:ue)?|style) ?(?:code|number|no|id|#)|art(?:ikel)?[.-]* ?"
                    + "(?:nummer|nr)|bestell-?(?:nummer|nr)|r[ée]f(?:[ée]rence|erencia)?|c[oó]d(?:igo|ice)?(?: \\p{L}+){0,2}"
                    + "|kod produktu|kód(?: produktu)?|артикул|код товара|상품 ?(?:코드|번호)|商品(?:番号|コード|編號|编号)|品番",
            "(?=.*\\d)[A-Za-z0-9][\\w./-]{2,39}"),
    GTIN("gtin(?:-?1[234])?|ean(?:-?13)?|upc|isbn-?13|barcode|바코드|janコード", "\\d{8}|\\d{12,14}"),
    BRAND("brand|marke|marque|marca|merk|marka|бренд|브랜드|ブランド|品牌", "[\\p{L}\\p{N}][^:]{1,39}");

    private static final int MAX_LINE_LENGTH = 70;

    private final Pattern line;
    private final Pattern value;

    Field(String label, String value) {
        this.line = Pattern.compile("(?iU)(?:" + label + ")(?:\\W*$|\\.? ?[:：#-] ?|\\.? (?=\\S*\\d))(.*)");
        this.value = Pattern.compile(value);
    }

    Optional<String> in(List<Piece> pieces, Predicate<Piece> isOwn) {
        for (int i = 0; i < pieces.size(); i++) {
            Piece piece = pieces.get(i);
            if (piece.text().length() > MAX_LINE_LENGTH) {
                continue;
            }
            Matcher labelled = line.matcher(piece.text());
            if (labelled.matches() && isOwn.test(piece)) {
                boolean valueFollows =
                        labelled.group(1).isEmpty() && i + 1 < pieces.size() && piece.isBeside(pieces.get(i + 1), 2);
                String text = valueFollows ? pieces.get(i + 1).text().replaceFirst("^: ?", "") : labelled.group(1);
                if (value.matcher(text).matches()) {
                    return Optional.of(text);
                }
            }
        }
        return Optional.empty();
    }
}
