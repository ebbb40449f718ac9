package io.pricemill.matcher.rates;

import io.pricemill.model.money.EuroRates;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilder;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/** Reads {@code eurofxref-daily.xml}: a Cube with a {@code time}, around Cubes with a {@code currency} and a {@code rate}. */
final class EcbFile {
    private static final String CUBE = "Cube";
    private static final Pattern CURRENCY = Pattern.compile("[A-Z]{3}");
    private static final Pattern RATE = Pattern.compile("\\d{1,9}(\\.\\d{1,12})?");

    private EcbFile() {}

    /** All or nothing: throws {@link DamagedFile} for any flaw. */
    static EuroRates read(byte[] file) {
        List<Element> days = cubesIn(root(file)).stream()
                .filter(cube -> cube.hasAttribute("time"))
                .toList();
        if (days.size() != 1) {
            throw new DamagedFile("has rates for %d days, where the ECB's daily file has one".formatted(days.size()));
        }
        return new EuroRates(date(days.get(0)), rates(days.get(0)));
    }

    private static Element root(byte[] file) {
        try {
            DocumentBuilderFactory factory = DocumentBuilderFactory.newDefaultNSInstance();
            // Without a DOCTYPE there are no entities, and nothing else to fetch.
            factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
            DocumentBuilder parser = factory.newDocumentBuilder();
            // The parser's own handler prints on standard error.
            parser.setErrorHandler(new DefaultHandler());
            return parser.parse(new ByteArrayInputStream(file)).getDocumentElement();
        } catch (SAXException | IOException e) {
            throw new DamagedFile("is cut short, is not XML, or has a DOCTYPE");
        } catch (ParserConfigurationException e) {
            throw new IllegalStateException(e);
        }
    }

    private static List<Element> cubesIn(Element parent) {
        NodeList cubes = parent.getElementsByTagNameNS("*", CUBE);
        return IntStream.range(0, cubes.getLength())
                .mapToObj(index -> (Element) cubes.item(index))
                .toList();
    }

    private static LocalDate date(Element day) {
        try {
            return LocalDate.parse(day.getAttribute("time"));
        } catch (DateTimeParseException e) {
            throw new DamagedFile("has no valid date");
        }
    }

    private static Map<String, BigDecimal> rates(Element day) {
        Map<String, BigDecimal> perEuro = new TreeMap<>();
        for (Element cube : cubesIn(day)) {
            String currency = cube.getAttribute("currency");
            String rate = cube.getAttribute("rate");
            if (!CURRENCY.matcher(currency).matches()) {
                throw new DamagedFile("has a rate without a currency's code");
            }
            if (!RATE.matcher(rate).matches() || new BigDecimal(rate).signum() == 0) {
                throw new DamagedFile("has no valid rate for " + currency);
            }
            if (perEuro.put(currency, new BigDecimal(rate)) != null) {
                throw new DamagedFile("lists " + currency + " twice");
            }
        }
        if (perEuro.isEmpty()) {
            throw new DamagedFile("lists no currency");
        }
        return perEuro;
    }
}
