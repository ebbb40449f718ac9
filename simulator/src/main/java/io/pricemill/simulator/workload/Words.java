package io.pricemill.simulator.workload;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Made-up names, and prose that compresses about as well as English. */
final class Words {
    private static final List<String> ONSETS =
            split("b br c ch cl d dr f fl g gr h j k l m n p pr r s sh st t tr v w z");
    private static final List<String> VOWELS = split("a e i o u a e o ai ea io ou");
    private static final List<String> ENDINGS = split("l n r s t x ne ra nd st lle ria");
    private static final List<String> COMMON = split(
            "the and with of a for to in is your that it from this on made skin"
                    + " fresh daily soft rich natural light notes blend use gentle warm formula leaves every finish care long"
                    + " lasting clean deep smooth bottle apply morning evening small batch pure scent texture helps keep");
    private static final int MADE_UP = 30_000;
    private static final int WORDS_A_SENTENCE = 12;
    private static final List<String> VOCABULARY = Stream.concat(
                    COMMON.stream(), IntStream.range(0, MADE_UP).mapToObj(Words::madeUp))
            .toList();

    private Words() {}

    /** The same word for the same number. */
    static String madeUp(long number) {
        var random = new SplittableRandom(number);
        var word = new StringBuilder();
        for (int syllables = random.nextInt(2, 4); syllables > 0; syllables--) {
            word.append(pick(ONSETS, random)).append(pick(VOWELS, random));
        }
        return random.nextBoolean() ? word + pick(ENDINGS, random) : word.toString();
    }

    /** A word of running text. Its chance falls with its rank, as by Zipf's law. */
    static String any(SplittableRandom random) {
        return VOCABULARY.get((int) Math.pow(VOCABULARY.size(), random.nextDouble()) - 1);
    }

    /** A word for a name, where rare words are more common than in running text. */
    static String name(SplittableRandom random) {
        double skewed = random.nextDouble() * random.nextDouble();
        return capital(VOCABULARY.get(COMMON.size() + (int) (skewed * MADE_UP)));
    }

    static String prose(int characters, SplittableRandom random) {
        var text = new StringBuilder(capital(any(random)));
        while (text.length() < characters) {
            boolean newSentence = random.nextInt(WORDS_A_SENTENCE) == 0;
            text.append(newSentence ? ". " + capital(any(random)) : " " + any(random));
        }
        return text.append('.').toString();
    }

    static String capital(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }

    static <T> T pick(List<T> choices, SplittableRandom random) {
        return choices.get(random.nextInt(choices.size()));
    }

    private static List<String> split(String words) {
        return List.of(words.split(" "));
    }
}
