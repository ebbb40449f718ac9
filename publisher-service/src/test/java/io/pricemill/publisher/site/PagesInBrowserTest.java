package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.NOW;
import static io.pricemill.publisher.site.Samples.at;
import static io.pricemill.publisher.site.Samples.product;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.publisher.site.content.ShownProduct;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.By;
import org.openqa.selenium.WebElement;
import org.openqa.selenium.interactions.Actions;

class PagesInBrowserTest extends InBrowser {

    @ParameterizedTest
    @ValueSource(strings = {"product/?id=3", "p/3/", "product/?id=10"})
    void aProductShowsEveryOfferWithTheCheapestThatCanBeBoughtFirst(String path) {
        visitor.open(path);

        assertThat(visitor.browser.getTitle()).isEqualTo("Fig Eau de Parfum – 50 ml – Scent prices");
        assertThat(visitor.texts(".offer .shop")).containsExactly("birch", "alder", "dogwood", "cedar", "fir");
        assertThat(visitor.texts(".offer .price")).containsExactly("$72.50", "$100.00", "$55.00", "$60.00", "$66.00");
        List<String> notes = visitor.texts(".notes");
        assertThat(notes.get(0)).matches("In stock · \\$145.00 / 100 ml · seen \\d+ minutes? ago");
        assertThat(notes.get(4)).isEqualTo("Not seen lately · $132.00 / 100 ml · seen 3 days ago");
        assertThat(visitor.texts(".cheapest s")).containsExactly("$90.00");
        assertThat(visitor.text(".cheapest .cut")).startsWith("19% below $90.00, its lowest of the 30 days before");
        assertThat(visitor.one(".buy").getDomAttribute("href")).isEqualTo("https://birch.example/item");
        assertThat(visitor.text(".lowest-ever")).startsWith("Lowest ever: $50.00 at elm");
        assertThat(visitor.texts(".sizes a")).containsExactly("150 ml $140.00", "500 ml $1,310.00");
    }

    @Test
    void aWildPriceIsShownAsUnconfirmedAndIsNeitherTheCheapestNorTheLowestNorCharted() throws IOException {
        Samples.Sale wild =
                Samples.at("alder", "1.30").since(2).earlier(90, "129.99").wild(null);
        Path site = publish(new SampleSite(
                Samples.product(1, null, "Fig", wild, Samples.at("birch", "135")),
                Samples.product(2, null, "Oud", wild)));

        visitor.open("product/?id=1");
        assertThat(visitor.texts(".offer .price")).containsExactly("$135.00", "$1.30");
        assertThat(visitor.texts(".cheapest .shop")).containsExactly("birch");
        assertThat(visitor.texts(".notes").get(1)).startsWith("Unusual price, not confirmed");
        assertThat(visitor.text(".lowest-ever")).startsWith("Lowest ever: $129.99 at alder");
        assertThat(List.of(30, 1)).extracting(days -> legendAt(days, "alder")).containsExactly("$129.99", "");
        assertThat(site.resolve("p/1/index.html"))
                .content()
                .contains("Unusual price, not confirmed")
                .doesNotContain("\"price\":\"1.30\"");
        visitor.open("product/?id=2");
        assertThat(visitor.text(".best")).endsWith("is not confirmed yet.");
    }

    @Test
    void theChartStepsAndHasGapsWhereAnOfferWasMissing() {
        visitor.open("product/?id=3");

        assertThat(visitor.texts(".u-legend .u-label"))
                .filteredOn(label -> !label.isEmpty())
                .containsExactly("alder", "birch", "cedar", "dogwood", "elm", "fir");
        assertThat(List.of(75, 52, 30, 10))
                .extracting(days -> legendAt(days, "alder"))
                .containsExactly("$95.00", "", "$105.00", "$100.00");
        assertThat(List.of(75, 52)).extracting(days -> legendAt(days, "elm")).containsExactly("$50.00", "");
        visitor.click("summary");
        assertThat(visitor.all("details tbody tr")).hasSize(14);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1  | alder birch | Cheapest Cheapest
            2  | ''          | ''
            4  | cedar       | Cheapest
            5  | namu        | Cheapest
            6  | ''          | ''
            8  | ''          | ''
            40 | ''          | ''
            """)
    void marksOnlyWhatWasReallyCompared(int id, String shops, String marks) {
        visitor.open("product/?id=" + id);

        assertThat(String.join(" ", visitor.texts(".cheapest .shop"))).isEqualTo(shops);
        assertThat(String.join(" ", visitor.texts(".mark"))).isEqualTo(marks);
    }

    @Test
    void aForeignPriceIsConvertedWithItsRateAndDateOrElseNotCompared() throws IOException {
        visitor.open("product/?id=4");
        assertThat(visitor.text(".cheapest .amounts")).isEqualTo("≈ $42.90 €39.00");
        assertThat(visitor.text(".rates")).contains("€1 = $1.10 (European Central Bank, Jul 24, 2026)");

        publish(Scents.site().withEuroAt("0.00072"));
        visitor.open("shops/");
        assertThat(visitor.text(".rates")).startsWith("€1,000 = $0.720 ");

        publish(new SampleSite(Scents.PRODUCTS));
        visitor.open("product/?id=4");
        assertThat(visitor.text(".cheapest .seller")).isEqualToIgnoringWhitespace("alder Cheapest in USD");
        assertThat(visitor.texts(".notes").get(2)).contains("no exchange rate, so not compared");
        assertThat(visitor.texts(".history h3")).containsExactly("Prices in USD", "Prices in EUR");
    }

    @Test
    void dealsSayWhatEachCutIsWorth() {
        visitor.open("deals/");

        assertThat(visitor.texts("#drop .mark")).containsExactly("−50%", "−19%");
        assertThat(visitor.texts("#short_history .cut")).containsExactly("13% below ₩45,000; under 30 days of history");
        assertThat(visitor.texts("#raised_first .cut"))
                .containsExactly("Cut from $190.00, but it was $140.00 in the 30 days before");
        assertThat(visitor.texts("#restock .title")).containsExactly("그린티씨드세럼 80ml");
        assertThat(visitor.texts("#arrival .title")).containsExactly("Fig Eau de Parfum 500ml");
    }

    @Test
    void shopsShowTheirFreshnessAndOldDataHasABanner() throws IOException {
        visitor.open("shops/");
        assertThat(visitor.texts("tbody tr"))
                .map(row -> row.replace('\n', ' '))
                .contains("dogwood 1 Late 40 hours ago", "fir 1 Out of date 3 days ago", "gum 0 Not read yet");
        assertThat(visitor.text("tbody tr")).contains("Up to date");
        assertThat(visitor.one("#stale").isDisplayed()).isFalse();

        publish(Scents.site().allShopsRead(NOW.minus(Duration.ofHours(31))));
        visitor.open("");
        assertThat(visitor.text("#stale"))
                .isEqualTo("These prices were last read 31 hours ago and may be out of date.");
    }

    @ParameterizedTest
    @ValueSource(strings = {"?q=musk", "product/?id=7", "p/7/", "deals/"})
    void markupInATitleStaysTextAndOnlyWebAddressesAreUsed(String path) {
        visitor.open(path);

        assertThat(visitor.one("main").getDomProperty("textContent")).contains(Scents.HOSTILE, "<i>Brand</i>");
        assertThat(visitor.all("main img, main b, main i, main script, [href^=javascript]"))
                .isEmpty();
    }

    @Test
    void showsTheShopsImageOrElseTheStoredOne() throws IOException {
        String image = visitor.address("bottle.svg");
        ShownProduct own = product(1, null, "Own", at("alder", "3").pictured(image + "?own"));
        ShownProduct other = product(2, null, "Stored", at("alder", "3").pictured(image + "?replaced"));
        Path site = publish(new SampleSite(own, new ShownProduct(other.product(), other.history(), "bottle.svg")));
        Files.writeString(site.resolve("bottle.svg"), "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>");

        visitor.open("");

        assertThat(visitor.all(".card img"))
                .extracting(each -> each.getDomProperty("src"))
                .containsExactly(image + "?own", image);
        visitor.until(() ->
                visitor.all(".card img").stream().allMatch(each -> "9".equals(each.getDomProperty("naturalWidth"))));
    }

    @Test
    void anOldLinkLeadsOnAndAnUnknownProductSaysSo() throws IOException {
        Path site = publish(Scents.site().livingAt(visitor.address("")));
        Files.delete(site.resolve("p/4/index.html"));

        visitor.open("p/4/");
        assertThat(visitor.text("h1")).startsWith("L’Été");
        assertThat(visitor.consoleErrors()).singleElement().asString().contains("404");

        visitor.open("product/?id=11");
        assertThat(visitor.text("h1")).isEqualTo("This product is not listed");
    }

    @Test
    void aKoreanSiteSpeaksKoreanUntilTheVisitorChoosesEnglish() throws IOException {
        publish(Scents.site().speaking("ko-KR"));
        visitor.useScreen(360, "light");
        visitor.open("product/?id=5");
        assertThat(visitor.texts("h2")).containsExactly("판매처", "가격 변동");
        visitor.screenshot("korean");

        visitor.follow(visitor.one("#language"));
        visitor.follow(visitor.one("nav a"));

        assertThat(visitor.text("h1")).isEqualTo("Deals");
        assertThat(visitor.one("html").getDomAttribute("lang")).isEqualTo("en");
        visitor.browser.executeScript("localStorage.clear()");
    }

    @Test
    void linksKeepToTheLanguageThatAnAddressAskedFor() {
        visitor.open("?lang=KO-kr");
        visitor.follow(visitor.one("nav a"));

        assertThat(visitor.text("h1")).isEqualTo("특가");
        visitor.browser.executeScript("localStorage.clear()");
    }

    @ParameterizedTest
    @CsvSource({"'', #more", "deals/, .more"})
    void goingBackLeadsToTheSamePlaceInAList(String path, String more) throws IOException {
        publish(new SampleSite(LongStream.rangeClosed(1, 30)
                .mapToObj(id ->
                        product(id, null, "Soap", at("alder", "3").since(1).earlier(90, "4")))
                .toList()));
        visitor.useScreen(360, "light");
        visitor.open(path);
        visitor.click(more);
        WebElement link = visitor.all(".card a").get(20);
        // With this listener the browser loads the page anew, as it does when it is short of memory.
        Object top = visitor.browser.executeScript(
                "addEventListener('unload', () => {}); arguments[0].scrollIntoView(); return scrollY", link);

        visitor.follow(link);
        visitor.browser.navigate().back();
        visitor.awaitDrawn();

        assertThat(visitor.browser.executeScript("return scrollY"))
                .isEqualTo(top)
                .isNotEqualTo(0L);
    }

    @Test
    void aLinkToAKindOfDealLeadsToIt() {
        visitor.useScreen(360, "light");
        visitor.open("deals/#raised_first");

        assertThat(visitor.browser.executeScript("return scrollY")).isNotEqualTo(0L);
    }

    @Test
    void anOldPriceIsNotCalledSoldOut() throws IOException {
        visitor.open("product/?id=8");
        assertThat(visitor.text(".best")).isEqualTo("No shop has it just now.");

        publish(new SampleSite(product(1, null, "Soap", at("alder", "3").seen(NOW.minus(Duration.ofDays(4))))));
        visitor.open("product/?id=1");
        assertThat(visitor.text(".best")).isEqualTo("No recent price is known.");
    }

    @ParameterizedTest
    @CsvSource({"1280, light", "360, dark"})
    void everyPageFitsTheScreenAndPassesAxe(int width, String scheme) throws IOException {
        visitor.useScreen(width, scheme);
        for (String path : List.of("?max=2000", "product/?id=3", "deals/", "shops/")) {
            visitor.open(path);
            visitor.all("#toggle").stream().filter(WebElement::isDisplayed).forEach(WebElement::click);
            visitor.screenshot(width + "-" + scheme + "-" + path.replaceAll("\\W", ""));

            WebElement page = visitor.one("html");
            assertThat(page.getDomProperty("scrollWidth")).as(path).isEqualTo(page.getDomProperty("clientWidth"));
            assertThat(visitor.accessibilityFindings()).as(path).isEmpty();
        }
    }

    /** Points at a day of the 90 that the chart spans, and reads the shop's price off the legend. */
    private String legendAt(int daysAgo, String shop) {
        WebElement plot = visitor.one(".u-over");
        visitor.browser.executeScript("arguments[0].scrollIntoView({block: 'center'})", plot);
        int fromCentre = plot.getSize().getWidth() * (45 - daysAgo) / 92;
        new Actions(visitor.browser)
                .moveToElement(plot, fromCentre, 0)
                .pause(50)
                .perform();
        return visitor.browser
                .findElement(By.xpath("//tr[th/div[text()='" + shop + "']]/td"))
                .getText();
    }
}
