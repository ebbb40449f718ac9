package io.pricemill.platforms.accuracy;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.platforms.accuracy.LabelledPages.Labelled;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;

/** Prints accuracy on the labelled strings and pages, and reading time beside that of only parsing the HTML. */
class ReadingBenchmark {

    private static final int WARM_UP_ROUNDS = 10;
    private static final int ROUNDS = 11;

    @Test
    void measure() {
        printStrings(PriceStrings.sampled());
        List<Labelled> pages = LabelledPages.all();
        printPages(pages);
        printSpeed(pages);
    }

    private static void printStrings(List<PriceStrings.Labelled> strings) {
        List<PriceStrings.Labelled> wrong =
                strings.stream().filter(string -> !string.isReadRight()).toList();
        int right = strings.size() - wrong.size();
        System.out.printf(
                Locale.ROOT,
                "price strings: %d of %d right (%.1f%%)%n",
                right,
                strings.size(),
                100.0 * right / strings.size());
        wrong.forEach(string ->
                printMiss(string.text(), string.read(), string.amount().stream().toList()));
    }

    private static void printPages(List<Labelled> pages) {
        LabelledPages.Score score = LabelledPages.score(pages);
        System.out.printf(
                Locale.ROOT,
                "%d pages: price F1 %.3f, precision %.3f, recall %.3f%n",
                pages.size(),
                score.f1(),
                score.precision(),
                score.recall());
        pages.stream()
                .filter(page ->
                        !page.read().map(page::accepts).orElse(page.prices().isEmpty()))
                .forEach(page -> printMiss(page.key(), page.read(), page.prices()));
    }

    private static void printMiss(String input, Optional<BigDecimal> read, List<BigDecimal> labels) {
        System.out.println("  " + input + ": read " + read.stream().toList() + ", labelled " + labels);
    }

    private static void printSpeed(List<Labelled> pages) {
        List<Double> own = new ArrayList<>();
        List<Double> peer = new ArrayList<>();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            own.add(millisEach(pages, Labelled::read));
            peer.add(millisEach(
                    pages, page -> Jsoup.parse(new String(page.page().document().body(), UTF_8))));
        }
        System.out.printf(
                Locale.ROOT,
                "reading: %.1f ms a page; jsoup parsing alone: %.1f ms; ratio %.1f%n",
                warmMedian(own),
                warmMedian(peer),
                warmMedian(own) / warmMedian(peer));
    }

    private static double millisEach(List<Labelled> pages, Consumer<Labelled> work) {
        long began = System.nanoTime();
        pages.forEach(work);
        return (System.nanoTime() - began) / 1e6 / pages.size();
    }

    private static double warmMedian(List<Double> rounds) {
        return rounds.stream().skip(WARM_UP_ROUNDS).sorted().toList().get(ROUNDS / 2);
    }
}
