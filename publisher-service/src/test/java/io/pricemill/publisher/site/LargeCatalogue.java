package io.pricemill.publisher.site;

import static io.pricemill.publisher.site.Samples.at;

import io.pricemill.model.offers.Availability;
import io.pricemill.publisher.site.Samples.Sale;
import io.pricemill.publisher.site.content.ShownProduct;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * A seeded catalogue that compresses as badly as a real one: 60,000 words and 3,000 brands, a few common and most rare;
 * a tenth of the titles in Korean; long addresses with random parts; and three months of history.
 */
final class LargeCatalogue {
    static final int PRODUCTS = 140_000;
    static final int SHOPS = 19;

    private static final List<String> COMMON =
            List.of(("eau de parfum cream black white for with set men women oil body "
                            + "spray rose gel blue mini classic pack organic lavender vanilla serum candle wireless cotton")
                    .split(" "));
    private static final List<String> ONSETS =
            List.of("b br c ch cl d f g gr h k l m n p pr r s sh st t tr v w".split(" "));
    private static final List<String> RHYMES = List.of("a an ar e el en er i in is o on or u um y ea ou".split(" "));
    private static final String HANGUL = "가감귤그나니다드라럼로리린마무미바부사세션수스시아어오이자제주차카크타트티파프하향";

    private final Random vocabulary = new Random(5);
    private final List<String> words = Stream.concat(COMMON.stream(), distinct(60_000, this::latinWord).stream())
            .toList();
    private final List<String> koreanWords = distinct(8_000, this::koreanWord);
    private final List<String> brands = distinct(3_000, this::latinWord);

    /** Every product as its shops' last runs saw it. Those of {@code cut} have just got cheaper at their first shop. */
    List<ShownProduct> products(Instant seen, Set<Long> cut) {
        return LongStream.rangeClosed(1, PRODUCTS)
                .mapToObj(id -> product(id, seen, cut.contains(id)))
                .toList();
    }

    private ShownProduct product(long id, Instant seen, boolean cut) {
        var random = new Random(new SplittableRandom(id).nextLong());
        String brand = often(brands, random);
        List<String> from = random.nextInt(10) == 0 ? koreanWords : words;
        int millilitres = 10 * (1 + random.nextInt(50));
        String title = Stream.generate(() -> often(from, random))
                .limit(3 + random.nextInt(4))
                .collect(Collectors.joining(" ", brand + " ", " " + millilitres + " ml"));
        int cents = 300 + random.nextInt(20_000);
        Sale[] sales = new Sale[1 + (int) (-1.13 * Math.log(1 - random.nextDouble())) % SHOPS];
        int firstShop = random.nextInt(SHOPS);
        for (int index = 0; index < sales.length; index++) {
            String shop = "shop" + (firstShop + index) % SHOPS;
            int price = cents + random.nextInt(cents / 5) - (cut && index == 0 ? cents / 3 : 0);
            sales[index] = at(shop, dollars(price))
                    .seen(seen)
                    .holding(millilitres)
                    .being(random.nextInt(10) == 0 && index > 0 ? Availability.OUT_OF_STOCK : Availability.IN_STOCK)
                    .linking("https://" + shop + ".example/products/" + title.replace(' ', '-') + "?variant="
                            + random.nextLong(1L << 46))
                    .pictured("https://cdn." + shop + ".example/files/" + Long.toHexString(random.nextLong())
                            + ".jpg?v=" + random.nextInt(1 << 30))
                    .earlier(90, dollars(cents + random.nextInt(cents / 5)))
                    .earlier(41 + random.nextInt(40), dollars(cents + random.nextInt(cents / 5)))
                    .since(1 + random.nextInt(40));
        }
        return Samples.product(id, brand, title, sales);
    }

    /** By Zipf's law. */
    private static String often(List<String> choices, Random random) {
        return choices.get((int) Math.pow(choices.size(), random.nextDouble()) - 1);
    }

    private static String dollars(int cents) {
        return BigDecimal.valueOf(cents, 2).toPlainString();
    }

    private static List<String> distinct(int count, Supplier<String> maker) {
        return Stream.generate(maker).distinct().limit(count).toList();
    }

    private String latinWord() {
        return Stream.generate(() ->
                        ONSETS.get(vocabulary.nextInt(ONSETS.size())) + RHYMES.get(vocabulary.nextInt(RHYMES.size())))
                .limit(2 + vocabulary.nextInt(2))
                .collect(Collectors.joining());
    }

    private String koreanWord() {
        return vocabulary
                .ints(2 + vocabulary.nextInt(3), 0, HANGUL.length())
                .mapToObj(index -> HANGUL.substring(index, index + 1))
                .collect(Collectors.joining());
    }
}
