package io.pricemill.matching.benchmark;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toList;

import io.pricemill.matching.Item;
import io.pricemill.model.products.OfferName;
import io.pricemill.model.products.OfferPair;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A seeded catalogue of any size, from 19 shops, in which each offer's true product is known. */
public final class MadeUpCatalogue {
    private static final double POPULAR_LINES = 0.02;
    private static final double POPULAR_REACH = 0.6;
    private static final double ALSO_NEXT_DOOR = 0.48;

    private final List<Shop> shops = new ArrayList<>();

    /** An offer, and the number of its true product. */
    public record Labelled(Item item, int product) {}

    public MadeUpCatalogue(int offers, long seed) {
        var random = new Random(seed);
        for (int place = 0; place < Shop.NAMES.size(); place++) {
            shops.add(new Shop(place, random));
        }
        var lines = new Lines(offers, random);
        int products = 0;
        int left = offers;
        while (left > 0) {
            Line line = lines.next();
            boolean isPopular = random.nextDouble() < POPULAR_LINES;
            for (Product product : Product.twins(line, products, random)) {
                List<Shop> sellers = isPopular ? anywhere(random) : neighbours(line.home(), random);
                int count = Math.min(left, sellers.size());
                sellers.subList(0, count).forEach(shop -> shop.stock(product));
                left -= count;
                products++;
            }
        }
    }

    /** Takes the number of offers, the seed, and the two files of {@link #write}. */
    public static void main(String[] args) throws IOException {
        new MadeUpCatalogue(Integer.parseInt(args[0]), Long.parseLong(args[1]))
                .write(Path.of(args[2]), Path.of(args[3]));
    }

    private List<Shop> anywhere(Random random) {
        return shops.stream()
                .filter(shop -> random.nextDouble() < POPULAR_REACH)
                .toList();
    }

    /** Twins start a shop apart at times, so that a shop may have one size and its neighbour only the other. */
    private List<Shop> neighbours(int home, Random random) {
        int first = home - random.nextInt(2);
        int count = 1;
        while (count < shops.size() && random.nextDouble() < ALSO_NEXT_DOOR) {
            count++;
        }
        return IntStream.range(first, first + count)
                .mapToObj(place -> shops.get(Math.floorMod(place, shops.size())))
                .toList();
    }

    /** Shop by shop. Offers are made as they are asked for, so that millions need little memory. */
    public Stream<Labelled> offers() {
        return shops.stream().flatMap(Shop::offers);
    }

    public List<Item> items() {
        return offers().map(Labelled::item).toList();
    }

    /** Every two offers of one product. No shop lists a product twice. */
    public Set<OfferPair> truePairs() {
        var products = offers().collect(groupingBy(
                Labelled::product, mapping(offer -> offer.item().key(), toList())));
        Set<OfferPair> pairs = new HashSet<>();
        for (List<OfferName> keys : products.values()) {
            for (int at = 0; at < keys.size(); at++) {
                for (OfferName earlier : keys.subList(0, at)) {
                    pairs.add(new OfferPair(earlier, keys.get(at)));
                }
            }
        }
        return pairs;
    }

    /** Writes the input of {@code match}, and the right output for it. */
    public void write(Path offersFile, Path truthFile) throws IOException {
        try (Writer offers = Files.newBufferedWriter(offersFile);
                Writer truth = Files.newBufferedWriter(truthFile)) {
            offers.write("shop,id,title,brand,mpn,gtin,price,currency\n");
            truth.write("shop,id,product\n");
            for (var all = offers().iterator(); all.hasNext(); ) {
                Labelled offer = all.next();
                OfferName key = offer.item().key();
                offers.write(row(offer.item()));
                truth.write(key.shop() + "," + key.id() + "," + offer.product() + "\n");
            }
        }
    }

    private static String row(Item item) {
        return Stream.of(
                        item.key().shop(),
                        item.key().id(),
                        item.title(),
                        item.brand(),
                        item.mpn(),
                        item.gtin(),
                        item.price(),
                        item.currency())
                .map(MadeUpCatalogue::cell)
                .collect(joining(",", "", "\n"));
    }

    /** No made-up text holds a quote or a line break. */
    private static String cell(@Nullable Object value) {
        String text = Objects.toString(value, "");
        return text.contains(",") ? '"' + text + '"' : text;
    }
}
