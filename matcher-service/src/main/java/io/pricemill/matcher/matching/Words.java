package io.pricemill.matcher.matching;

import java.text.Normalizer;
import java.util.List;
import java.util.Locale;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/** Text without the differences of case, width, accents and punctuation. */
final class Words {
    // Marks carry meaning in other scripts, as in Hindi or Japanese.
    private static final Pattern LATIN_ACCENTS = Pattern.compile("(?<=[a-z])\\p{M}+");
    private static final Pattern SILENT = Pattern.compile("['’`´®™©]");
    private static final Pattern TIMES = Pattern.compile("(?<=\\d) ?[x×*] ?(?=\\d)|(?<=\\d(?:ml|kg|[lg]))[x×*](?=\\d)");
    private static final Pattern WORD = Pattern.compile("(?:[\\p{L}\\p{M}\\p{N}]|(?<=\\d)[.,/](?=\\d))+|[+#%]");

    private Words() {}

    static String fold(String text) {
        String bare = SILENT.matcher(text).replaceAll("");
        String decomposed = Normalizer.normalize(bare, Normalizer.Form.NFKD).toLowerCase(Locale.ROOT);
        String plain = Normalizer.normalize(LATIN_ACCENTS.matcher(decomposed).replaceAll(""), Normalizer.Form.NFC);
        return TIMES.matcher(plain).replaceAll(" x ").replace("&", " and ").replace('⁄', '/');
    }

    static List<String> of(String folded) {
        return WORD.matcher(folded).results().map(MatchResult::group).toList();
    }
}
