package io.pricemill.matching.titles;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.matching.Offers;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TitleReaderTest {
    private static final TitleReader READER = new TitleReader(new Vocabulary(List.of()));

    private static Title read(String title) {
        return READER.read(Offers.offer("a:1", title));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            100ml    | 3.4 fl. oz. | true
            100ml    | 3.3oz       | true
            50 ML    | 1.6 oz      | true
            1,5 l    | 1,500 mL    | true
            ５００㎖   | 50cl        | true
            1/2 lb   | 227g        | true
            .5 oz    | 15 ml       | true
            1TB      | 1024 GB     | true
            2리터     | 2000ml      | true
            100ml    | 101ml       | false
            330ml    | 12 fl oz    | false
            3 oz     | 3.4 oz      | false
            500g     | 500GB       | false
            """)
    void comparesSizesInAnyUnit(String first, String second, boolean same) {
        assertThat(read("Acme " + first)
                        .measures()
                        .get(0)
                        .agreesWith(read("Acme " + second).measures().get(0)))
                .isEqualTo(same);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Cola 6 x 330ml           | 6
            Cola 330ml*6입            | 6
            Cola, x 6, 330ml         | 6
            Cola 330ml (Pack of 6)   | 6
            Cola 6 x 1 l (6-pack)    | 6
            2x Soap                  | 2
            Soap twin pack           | 2
            [1+1] 샴푸 500ml           | 2
            물티슈 70매 10팩             | 700
            Mat 36 x 60              | 1
            Camera 5x zoom 1080p     | 1
            Fujifilm X100            | 1
            Canon PFI-701PC          | 1
            """)
    void countsThePack(String title, long total) {
        assertThat(read(title).pack().total()).isEqualTo(total);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            샤넬 샹스 오 드 뚜왈렛              | BRAND         | chanel
            샤넬샹스오드뚜왈렛50ml             | CONCENTRATION | edt
            Acme Eau de Parfum Pour Femme | GENDER        | women
            헤라 블랙쿠션 21N1                | SHADE         | 21n1
            Acme Phone (Renewed)          | CONDITION     | refurbished
            윤조에센스기획세트                  | SET           | set
            Tee – Navy / M                | FIT           | medium
            Galaxy S24+ 256GB             | EDITION       | plus
            Case for Acme Buds            | ACCESSORY     | case
            Acme Buds with charging case  | ACCESSORY     |
            블랙베리 잼                       | COLOUR        |
            """)
    void findsAttributes(String title, Attribute attribute, String term) {
        assertThat(read(title).stated(attribute)).isEqualTo(term == null ? List.of() : List.of(term));
    }

    @Test
    void dropsPromotionalTagsAndKeepsOtherBrackets() {
        assertThat(read("[무료배송] [롬앤] Crème™ 20% OFF (정품) SALE").text())
                .isEqualTo(read("롬앤 creme").text());
    }

    @Test
    void findsCodesWithoutTheirPunctuationAndTakesNoSizeForOne() {
        assertThat(read("Sony WH-1000XM5 1080p 128GB 2-way 36x60 LCS-CSQ/B in a long title")
                        .codes())
                .containsExactly("wh1000xm5", "lcscsqb");
    }

    @Test
    void noSpellingIsInTheVocabularyTwice() {
        Map<String, Set<String>> meanings = new HashMap<>();
        for (String file : List.of("brands.txt", "terms.txt")) {
            for (String line : DataFile.lines(Vocabulary.class, file)) {
                for (String term : line.startsWith("[") ? new String[0] : line.split(" ; ")) {
                    for (String spelling : term.split(" = ")) {
                        meanings.computeIfAbsent(Tokens.squeeze(spelling), key -> new HashSet<>())
                                .add(term);
                    }
                }
            }
        }
        assertThat(meanings.values())
                .isNotEmpty()
                .filteredOn(terms -> terms.size() > 1)
                .isEmpty();
    }
}
