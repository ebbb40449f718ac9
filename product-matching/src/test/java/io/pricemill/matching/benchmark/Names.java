package io.pricemill.matching.benchmark;

import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;

/** Draws brands and name words. A few are very common (Zipf), and there are more as the catalogue grows (Heaps). */
final class Names {
    private static final List<String> ONSETS =
            List.of("b br c ch cl d f fl g gr h j k l l m m n p pr qu r r s s sh st t t tr v w z".split(" "));
    private static final List<String> VOWELS = List.of("a a a e e e i i o o u ai ea io ou y".split(" "));
    private static final List<String> ENDINGS = List.of(",,,n,r,s,l,x,nt,ne,ra,ck,m,tte".split(","));
    private static final String SYLLABLES = "가강고구그나네노누다담더도동라람랑레로루리마맘메모미바별보비빛사산새샘서설소수순아안연오온우원유이자정제조주지진차참초카코타토파포풀하한해향화";
    private static final List<String> BRAND_ENDINGS = List.of(" Labs", " & Co", " Paris", " London", " Works");
    /** Flattens the head, so that the commonest word is in a few titles of a hundred. */
    private static final double FLATTENING = 4;

    private final Random random;
    private final int brands;
    private final int words;

    Names(int offers, Random random) {
        this.random = random;
        this.brands = (int) (3 + Math.sqrt(offers));
        this.words = (int) (100 + 25 * Math.pow(offers, 0.55));
    }

    String brand(Goods goods) {
        var letters = new SplittableRandom(((long) goods.nameWords().hashCode() << 32) + rank(brands));
        String name = invented(goods, letters);
        boolean hasEnding = !goods.isKorean() && letters.nextInt(6) == 0;
        return hasEnding ? name + pick(BRAND_ENDINGS, letters) : name;
    }

    String word(Goods goods) {
        int rank = rank(words);
        List<String> common = goods.nameWords();
        return rank < common.size() ? common.get(rank) : invented(goods, new SplittableRandom(rank));
    }

    private int rank(int count) {
        return (int) (FLATTENING * Math.pow(1 + count / FLATTENING, random.nextDouble()) - FLATTENING);
    }

    private static String invented(Goods goods, SplittableRandom letters) {
        var word = new StringBuilder();
        int syllables = 2 + letters.nextInt(2);
        for (int count = 0; count < syllables; count++) {
            if (goods.isKorean()) {
                word.append(SYLLABLES.charAt(letters.nextInt(SYLLABLES.length())));
            } else {
                word.append(pick(ONSETS, letters)).append(pick(VOWELS, letters));
            }
        }
        if (goods.isKorean()) {
            return word.toString();
        }
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1) + pick(ENDINGS, letters);
    }

    private static String pick(List<String> choices, SplittableRandom letters) {
        return choices.get(letters.nextInt(choices.size()));
    }
}
