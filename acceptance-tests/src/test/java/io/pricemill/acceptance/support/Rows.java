package io.pricemill.acceptance.support;

import java.io.IOException;
import java.io.StringReader;
import java.util.List;
import java.util.Map;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;

/** An exported table. */
public record Rows(List<String> header, List<Map<String, String>> rows) {

    static Rows ofCsv(String csv) throws IOException {
        try (var parser = CSVFormat.RFC4180.builder().setHeader().get().parse(new StringReader(csv))) {
            return new Rows(
                    parser.getHeaderNames(),
                    parser.stream().map(CSVRecord::toMap).toList());
        }
    }

    public Rows where(String column, String value) {
        return new Rows(
                header,
                rows.stream().filter(row -> row.get(column).equals(value)).toList());
    }

    public Rows of(String shop) {
        return where("shop", shop);
    }

    public List<String> column(String name) {
        return rows.stream().map(row -> row.get(name)).toList();
    }

    public Map<String, String> last() {
        return rows.get(rows.size() - 1);
    }
}
