package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.NOW;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.publisher.site.content.ShownProduct;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a site of 140,000 products costs its visitors and its host. The peer is a page with no index, which loads the
 * whole catalogue and looks through it at each key. Bytes are as the browser counts them: gzip, headers included.
 */
class SiteBenchmark {
    private static final int KB = 1_000;
    private static final int CHANGED_PRICES = 20;

    private static final String BYTES = """
            return performance.getEntries().reduce((sum, entry) => sum + (entry.transferSize ?? 0), 0);
            """;

    /** Enters each state of the search box in turn, and gives the milliseconds until its results were painted. */
    private static final String TYPE = """
            const [states, done] = arguments;
            const box = document.getElementById("query");
            const main = document.getElementById("main");
            const frame = () => new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
            (async () => {
              const times = [];
              for (const state of states) {
                const start = performance.now();
                box.value = state;
                box.dispatchEvent(new Event("input", { bubbles: true }));
                do { await frame(); } while (main.ariaBusy === "true");
                times.push(performance.now() - start);
              }
              done(times);
            })();
            """;

    private static final String PEER = """
            const [states, done] = arguments;
            const json = async (path) => (await fetch(`data/v1/${path}`)).json();
            (async () => {
              const texts = [];
              for (const shard of (await json("manifest.json")).shards) {
                texts.push(...(await json(shard)).products.map((product) => product.title.toLowerCase()));
              }
              done(states.map((state) => {
                const start = performance.now();
                const words = state.split(" ");
                window.found = texts.filter((text) => words.every((word) => text.includes(word)));
                return performance.now() - start;
              }));
            })();
            """;

    @Test
    void measure(@TempDir Path folder) throws IOException {
        var catalogue = new LargeCatalogue();
        Instant earlier = NOW.minus(Duration.ofHours(12));
        List<ShownProduct> products = catalogue.products(earlier, Set.of());
        List<String> queries = queries(products);
        Set<Long> cut = costliestToChange(products);
        Path first = new SampleSite(products).allShopsRead(earlier).renderTo(folder.resolve("first"));
        print(
                "%,d products, %,d offers",
                products.size(),
                products.stream()
                        .mapToInt(shown -> shown.product().offers().size())
                        .sum());
        products = null;

        Path second = new SampleSite(catalogue.products(NOW, cut)).build("b2").renderTo(folder.resolve("second"));
        print(
                "files: %,d",
                BuildDifference.newFiles(folder.resolve("none"), second).size());
        print(
                "files to upload after %d price changes: %d",
                cut.size(), BuildDifference.newFiles(first, second).size());

        try (var visitor = new Visitor().serving(second)) {
            visitor.browser.manage().timeouts().scriptTimeout(Duration.ofMinutes(5));
            // Shops' images are left aside, and their made-up hosts are never asked.
            visitor.browser.executeCdpCommand("Network.enable", Map.of());
            visitor.browser.executeCdpCommand("Network.setBlockedURLs", Map.of("urls", List.of("*.example/*")));
            for (String page : List.of("", "product/?id=70000", "deals/", "?sort=price")) {
                openAfresh(visitor, page);
                print("first view of /%s: %d KB", page, bytes(visitor) / KB);
            }
            search(visitor, queries);
        }
    }

    private static void search(Visitor visitor, List<String> queries) {
        List<Double> loaded = new ArrayList<>();
        List<Double> fetching = new ArrayList<>();
        long heaviest = 0;
        for (String query : queries) {
            openAfresh(visitor, "");
            long before = bytes(visitor);
            fetching.addAll(times(visitor, TYPE, keyByKey(query)));
            long cost = bytes(visitor) - before;
            heaviest = Math.max(heaviest, cost);
            loaded.addAll(times(visitor, TYPE, keyByKey(query)));
            print("  %3d KB  %s", cost / KB, visitor.text("#summary"));
            assertThat(visitor.all(".card")).as(query).isNotEmpty();
        }
        openAfresh(visitor, "");
        long before = bytes(visitor);
        List<Double> peer = times(
                visitor,
                PEER,
                queries.stream().flatMap(query -> keyByKey(query).stream()).toList());
        long peerBytes = bytes(visitor) - before;
        print(
                "heaviest first search: %d KB, %.3f times the peer's %,d KB",
                heaviest / KB, (double) heaviest / peerBytes, peerBytes / KB);
        printTimes("key to painted results, once loaded", loaded);
        printTimes("the same while fetching from loopback", fetching);
        printTimes("peer, matching only", peer);
        print("median over the peer's: %.1f", median(loaded) / median(peer));
    }

    /** The commonest words, and the start of real titles: as they are, with a mistake, and run together. */
    private static List<String> queries(List<ShownProduct> products) {
        List<String> titles =
                products.stream().map(shown -> shown.product().title()).toList();
        List<String> queries = new ArrayList<>(List.of("eau de parfum 50 ml", "lavendar cream"));
        for (int index = 10_000; index <= 40_000; index += 10_000) {
            queries.add(String.join(" ", List.of(titles.get(index).split(" ")).subList(0, 3)));
        }
        titles.stream()
                .filter(title -> Pattern.compile("\\p{IsHangul}").matcher(title).find())
                .limit(2)
                .map(title -> title.split(" "))
                .forEach(words -> queries.add(words[1] + words[2]));
        return queries;
    }

    /** Prerendered products, each in a file of its own, and between them in every shop. */
    private static Set<Long> costliestToChange(List<ShownProduct> products) {
        Set<Long> chosen = new HashSet<>();
        for (int number = 0; number < CHANGED_PRICES; number++) {
            String shop = "shop" + number % LargeCatalogue.SHOPS;
            products.stream()
                    .skip((long) number * products.size() / CHANGED_PRICES)
                    .filter(shown -> shown.product().shops() > 5
                            && shown.product().offers().get(0).shop().equals(shop))
                    .findFirst()
                    .ifPresent(shown -> chosen.add(shown.id()));
        }
        assertThat(chosen).hasSize(CHANGED_PRICES);
        return chosen;
    }

    private static void openAfresh(Visitor visitor, String path) {
        visitor.browser.get("about:blank");
        visitor.browser.executeCdpCommand("Network.clearBrowserCache", Map.of());
        visitor.open(path);
        visitor.browser.executeScript("performance.setResourceTimingBufferSize(10000)");
    }

    private static List<String> keyByKey(String query) {
        return IntStream.rangeClosed(1, query.length())
                .mapToObj(length -> query.substring(0, length))
                .toList();
    }

    private static List<Double> times(Visitor visitor, String script, List<String> states) {
        return ((List<?>) visitor.browser.executeAsyncScript(script, states))
                .stream().map(time -> ((Number) time).doubleValue()).toList();
    }

    private static long bytes(Visitor visitor) {
        return ((Number) visitor.browser.executeScript(BYTES)).longValue();
    }

    private static double median(List<Double> times) {
        return times.stream().sorted().toList().get(times.size() / 2);
    }

    private static void printTimes(String what, List<Double> times) {
        print("%s: median %.0f ms, slowest of %d %.0f ms", what, median(times), times.size(), Collections.max(times));
    }

    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
