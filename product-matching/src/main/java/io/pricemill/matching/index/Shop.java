package io.pricemill.matching.index;

import com.carrotsearch.hppc.ObjectObjectHashMap;

/** One shop's offers, by their ids. */
final class Shop {
    final String name;
    final int number;
    final ObjectObjectHashMap<String, Profile> offers = new ObjectObjectHashMap<>();

    Shop(String name, int number) {
        this.name = name;
        this.number = number;
    }
}
