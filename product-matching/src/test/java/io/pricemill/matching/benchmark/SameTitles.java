package io.pricemill.matching.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The benchmark's peer, and the least that any matcher does: read the file, and group by lower-cased title. */
final class SameTitles {
    private SameTitles() {}

    public static void main(String[] args) throws IOException {
        CSVFormat format = CSVFormat.DEFAULT.builder().setHeader().get();
        Map<String, Integer> products = new HashMap<>();
        try (CSVParser offers = format.parse(Files.newBufferedReader(Path.of(args[0])));
                var out = new BufferedWriter(new OutputStreamWriter(System.out, UTF_8))) {
            out.write("shop,id,product\n");
            for (CSVRecord offer : offers) {
                String title = offer.get("title").toLowerCase(Locale.ROOT);
                int product = products.computeIfAbsent(title, first -> products.size());
                out.write(offer.get("shop") + "," + offer.get("id") + "," + product + "\n");
            }
        }
    }
}
