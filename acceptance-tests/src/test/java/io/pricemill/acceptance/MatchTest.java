package io.pricemill.acceptance;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import io.pricemill.acceptance.support.Program;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchTest {
    @TempDir
    Path folder;

    @Test
    void aFileFromKoreanExcelIsGroupedOnceItsEncodingIsNamed() throws Exception {
        Files.writeString(folder.resolve("offers.csv"), """
                Shop,ID,Title,Price
                birch,02,삼다수 2L x 24,"11,800원"
                birch,01,삼다수 2L x 12,"5,900원"
                alder,7,삼다수 2L x 12,"6,200원"
                """, Charset.forName("windows-949"));
        var operator = new Operator(folder);

        Program refused = operator.types("match", "offers.csv").exitsWith(1);
        assertThat(refused.err()).contains("--encoding cp949");
        assertThat(refused.out()).isEmpty();

        Program match = operator.types("match", "offers.csv", "--encoding", "cp949", "--doubts", "doubts.csv")
                .exitsWith(0);
        assertThat(match.out()).isEqualTo("""
                shop,id,product
                birch,02,p2
                birch,01,p1
                alder,7,p1
                """);
        assertThat(match.err()).startsWith("3 offers from 2 shops: 2 products").hasLineCount(1);
        assertThat(folder.resolve("doubts.csv")).content().startsWith("shop_a,id_a,title_a,");
        assertThat(folder.resolve("data")).doesNotExist();

        operator.types("match", "offers.csv", "--encoding", "cp949", "--doubts", "./offers.csv")
                .exitsWith(2);
        assertThat(folder.resolve("offers.csv")).isNotEmptyFile();
    }

    @Test
    void aHeapThatIsTooSmallIsNamedWithTheCure() throws Exception {
        Files.writeString(
                folder.resolve("offers.csv"),
                IntStream.range(0, 300_000)
                        .mapToObj(id -> "alder," + id + ",Fig " + id)
                        .collect(joining("\n", "shop,id,title\n", "\n")));
        List<String> command = List.of(Program.ROOT.resolve("pricemill").toString(), "match", "offers.csv");

        Program match = new Program(folder, Map.of("PRICEMILL_JAVA_OPTS", "-Xmx24m"), command).exitsWith(1);

        assertThat(match.err()).contains("ran out of memory", "PRICEMILL_JAVA_OPTS=-Xmx2g");
    }
}
