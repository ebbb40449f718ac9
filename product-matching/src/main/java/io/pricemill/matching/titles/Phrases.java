package io.pricemill.matching.titles;

import com.carrotsearch.hppc.CharObjectHashMap;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Finds spellings among tokens, however they are spaced. Only in syllables may one start or end inside a token. */
final class Phrases<T> {
    private final Node<T> root = new Node<>();

    /** A spelling that ends in the token {@code last}, before its character {@code end}. */
    record Found<T>(T value, int last, int end, int length) {}

    private static final class Node<T> {
        final CharObjectHashMap<Node<T>> next = new CharObjectHashMap<>(1);

        @Nullable
        T value;
    }

    /** A later entry replaces an earlier one of the same spelling. */
    void put(String spelling, T value) {
        Node<T> node = root;
        for (Token token : Tokens.of(spelling)) {
            for (int at = 0; at < token.text().length(); at++) {
                char letter = token.text().charAt(at);
                if (!node.next.containsKey(letter)) {
                    node.next.put(letter, new Node<>());
                }
                node = node.next.get(letter);
            }
        }
        node.value = value;
    }

    void replaceAll(UnaryOperator<T> change) {
        replaceUnder(root, change);
    }

    private void replaceUnder(Node<T> node, UnaryOperator<T> change) {
        node.value = node.value == null ? null : change.apply(node.value);
        for (var child : node.next.values()) {
            replaceUnder(child.value, change);
        }
    }

    /** The entry that is this whole text. */
    @Nullable
    T get(String spelling) {
        List<Token> tokens = Tokens.of(spelling);
        Found<T> found = longestAt(tokens, 0, 0);
        boolean whole = found != null
                && found.last() == tokens.size() - 1
                && found.end() == tokens.get(found.last()).text().length();
        return found != null && whole ? found.value() : null;
    }

    @Nullable
    Found<T> longestAt(List<Token> tokens, int first, int offset) {
        Found<T> longest = null;
        Node<T> node = root;
        int length = 0;
        // A spelling that starts inside a token and runs over a space is two words that happen to meet.
        int limit = offset == 0 ? tokens.size() : first + 1;
        for (int index = first; index < limit; index++) {
            Token token = tokens.get(index);
            String text = token.text();
            for (int at = index == first ? offset : 0; at < text.length(); at++) {
                node = node.next.get(text.charAt(at));
                if (node == null) {
                    return longest;
                }
                length++;
                boolean atEnd = at == text.length() - 1;
                boolean mayEnd = length == 1
                        ? atEnd && offset == 0
                        : atEnd || (token.kind() == Token.Kind.SYLLABLES && (index == first || at > 0));
                if (node.value != null && mayEnd) {
                    longest = new Found<>(node.value, index, at + 1, length);
                }
            }
        }
        return longest;
    }
}
