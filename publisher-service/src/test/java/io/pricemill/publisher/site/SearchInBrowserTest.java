package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;

class SearchInBrowserTest extends InBrowser {

    @Test
    void findsAProductHoweverItIsTyped() {
        String cases = """
                FIG 50 ml        | 3
                fig 50           | 3 2
                acme 500ml       | 2
                lumiere crem     | 4
                lété             | 4
                l'ete            | 4
                ete dore         | 4
                bodycream golden | 4
                nord             | 6
                tomford          | 40
                ford 1.5kg       | 40
                amber q          | 8
                lavendar         | 40
                avender soap     | 40
                alvender         | 40
                vetivr candel    | 6
                lavnd            | 40
                감귤향수           | 5
                향수 제주          | 5
                달빛 햐            | 5
                제주ㄱ             | 5
                감귤 남            | 5
                그린티 씨드 세럼     | 9
                세럼              | 9
                이니스푸리          | 9
                fig 15 ml        |
                감귤세럼           |
                fig candle       |
                constructor      |
                +++              |
                """;

        assertSearches(cases);
    }

    @Test
    void forgivesSpacesPluralsThousandsAndUnfinishedHangulLetters() throws IOException {
        List<String> titles = List.of(
                "PlayStation Memory Card",
                "Player Docking Station",
                "Lip Balm 1,000 mg",
                "Watch Battery 1000 mAh",
                "Gift Cards for Batteries",
                "청송 사과 주스",
                "훈제 통닭",
                "iPod Nano");
        publish(new SampleSite(IntStream.range(0, titles.size())
                .mapToObj(index -> product(index + 1, null, titles.get(index), at("alder", "3")))
                .toList()));

        assertSearches("""
                play station   | 1 2
                i pod          | 8
                lipbalm        | 3
                memorycard     | 1
                cards          | 5 1
                battery        | 4 5
                watches        | 4
                1000           | 3 4
                1,000 mah      | 4
                사고            | 6
                통달            | 7
                후              | 7
                """);
    }

    /** Each line holds a query and the ids that it lists. */
    private void assertSearches(String cases) {
        visitor.open("");
        Map<String, String> expected = new LinkedHashMap<>();
        Map<String, String> found = new LinkedHashMap<>();
        cases.lines().map(line -> line.split("\\|", -1)).forEach(columns -> {
            String query = columns[0].strip();
            expected.put(query, columns[1].strip());
            visitor.search(query);
            found.put(query, listedIds());
        });
        assertThat(found).containsExactlyEntriesOf(expected);
    }

    @Test
    void saysWhatItFound() {
        visitor.open("");
        assertThat(visitor.text("#summary")).isEqualTo("10 products");
        visitor.type("#query", "v");
        assertThat(visitor.text("#summary")).isEqualTo("Keep typing…");
        visitor.type("#query", "et");
        assertThat(visitor.text("#summary")).isEqualTo("1 product for “vet”");
        visitor.until(() -> visitor.browser.getCurrentUrl().endsWith("/?q=vet"));
        visitor.type("#query", "ivr");
        assertThat(visitor.text("#summary")).isEqualTo("1 product spelt like “vetivr”");
        visitor.search("<u>rose (");
        assertThat(visitor.text("#summary")).isEqualTo("Nothing matches “<u>rose (”.");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                           | 3 4 1 5 6 40 2 7 9 8
            shop=cedar                   | 4 3
            shop=cedar&stock=1           | 4
            brand=MAISON+lumiere         | 4
            brand=mais                   | 4
            q=amber&stock=1              | ''
            min=42.9&max=72.5            | 3 4
            shop=alder&min=42.9&max=72.5 | 4
            sort=price                   | 7 40 8 9 4 3 1 2 5 6
            q=fig&sort=price-desc        | 2 1 3
            brand=acme&sort=new          | 3 2 1
            q=fig&sort=odd&min=x         | 3 1 2
            shop=constructor             | ''
            """)
    void theAddressFiltersAndSorts(String parameters, String ids) {
        visitor.open("?" + parameters);

        assertThat(listedIds()).isEqualTo(ids);
    }

    @ParameterizedTest
    @ValueSource(ints = {360, 1280})
    void choicesAreKeptInTheAddress(int width) {
        visitor.useScreen(width, "light");
        visitor.open("");
        visitor.search("parfum");
        if (visitor.one("#toggle").isDisplayed()) {
            visitor.type("#toggle", Keys.ENTER);
        }
        visitor.type("[name=shop]", "alder");
        visitor.type("[name=brand]", "Acme");
        visitor.type("[name=max]", "200");
        visitor.type("[name=sort]", "Highest");
        visitor.click("[name=stock]");

        assertThat(visitor.all("#brands option"))
                .extracting(option -> option.getDomProperty("value"))
                .containsExactly("Acme");
        assertThat(URI.create(visitor.browser.getCurrentUrl()).getQuery().split("&"))
                .containsExactlyInAnyOrder(
                        "q=parfum", "shop=alder", "brand=Acme", "max=200", "sort=price-desc", "stock=1");
        visitor.browser.navigate().refresh();
        visitor.awaitDrawn();
        assertThat(visitor.texts(".price")).containsExactly("$140.00", "$100.00");

        visitor.follow(visitor.all(".card a").get(1));
        assertThat(visitor.text("h1")).isEqualTo("Fig Eau de Parfum – 50 ml");
        assertThat(visitor.one(".chart canvas").isDisplayed()).isTrue();
    }

    @Test
    void clearingTheFiltersKeepsTheQuery() {
        visitor.open("?q=fig&min=1000");
        assertThat(listedIds()).isEqualTo("2");

        visitor.click("#clear");

        assertThat(listedIds()).isEqualTo("3 1 2");
        assertThat(visitor.browser.getCurrentUrl()).endsWith("/?q=fig");
    }

    @Test
    void searchesAndSortsAcrossManyFiles() throws IOException {
        publish(new SampleSite(LongStream.rangeClosed(1, 4_000)
                .mapToObj(id -> product(id, "Suds", "Soap no. " + id, at("alder", Long.toString(5_000 - id))))
                .toList()));
        visitor.open("");
        visitor.click("#more");
        visitor.click("#more");
        assertThat(visitor.all(".card")).hasSize(72);
        assertThat(visitor.browser.switchTo().activeElement().getText()).isEqualTo("Soap no. 49");

        visitor.search("soap 39");
        assertThat(visitor.text("#summary")).startsWith("111 products");
        visitor.type("[name=sort]", "Lowest");
        assertThat(listedIds()).startsWith("3999 3998 3997");
    }

    @Test
    void anOpenPageMovesOnToANewBuild() throws IOException {
        publish(new SampleSite(product(1, null, "Old soap", at("alder", "3"))));
        visitor.open("");

        publish(new SampleSite(product(99, null, "New soap", at("alder", "4"))));
        visitor.search("soap");

        assertThat(visitor.texts(".title")).containsExactly("New soap");
        assertThat(visitor.consoleErrors()).allMatch(error -> error.contains("404"));
    }

    @Test
    void whatIsLoadedStillServesWhenTheSiteCannotBeReached() throws IOException {
        Path site = publish(Scents.site());
        visitor.open("?q=fig");
        Files.move(site.resolve("data"), site.resolve("lost"));
        visitor.browser.executeScript("const later = Date.now() + 120_000; Date.now = () => later");

        visitor.type("[name=sort]", "Newest");

        assertThat(listedIds()).isEqualTo("3 2 1");
        assertThat(visitor.consoleErrors()).isNotEmpty().allMatch(error -> error.contains("404"));
    }

    @Test
    void theSearchKeyPutsAPhonesKeyboardAway() {
        visitor.open("");
        visitor.type("#query", "fig", Keys.ENTER);
        assertThat(visitor.all("#query:focus")).hasSize(1);

        visitor.browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", true));
        visitor.type("#query", Keys.ENTER);
        visitor.browser.executeCdpCommand("Emulation.setTouchEmulationEnabled", Map.of("enabled", false));
        assertThat(visitor.all("#query:focus")).isEmpty();
    }

    @Test
    void anEmptyCatalogueSaysSo() throws IOException {
        publish(new SampleSite());
        visitor.open("");
        assertThat(visitor.text("#summary")).isEqualTo("No products yet.");
        visitor.search("soap");
        assertThat(visitor.text("#summary")).isEqualTo("Nothing matches “soap”.");
    }

    @Test
    void saysSoWhenLoadingFailsAndTriesAgain() throws IOException {
        Path site = publish(Scents.site());
        Files.move(site.resolve("data/v2/cards"), site.resolve("lost"));
        visitor.open("");
        assertThat(visitor.text("#failure")).contains("could not be loaded");

        Files.move(site.resolve("lost"), site.resolve("data/v2/cards"));
        visitor.click("#failure button");

        assertThat(visitor.all(".card")).hasSize(10);
        assertThat(visitor.one("#failure").isDisplayed()).isFalse();
        assertThat(visitor.consoleErrors()).anyMatch(error -> error.contains("404"));
    }

    private String listedIds() {
        return (String) visitor.browser.executeScript(
                "return [...document.querySelectorAll('.card a')].map((link) => link.search.slice(4)).join(' ')");
    }
}
