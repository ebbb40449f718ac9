package io.pricemill.simulator.ecb;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import io.pricemill.simulator.http.LoopbackServer;
import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import java.net.URI;
import java.time.Clock;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Serves made-up rates in the layout of the ECB's daily file, dated as the real one is: weekdays, from 16:00. */
public final class FakeEcb implements AutoCloseable {
    /** How much of each currency one euro buys. */
    public static final Map<String, String> RATES =
            Map.of("USD", "1.1250", "JPY", "170.00", "GBP", "0.86000", "CHF", "0.9400", "KRW", "1575.00");

    private static final String PATH = "/stats/eurofxref/eurofxref-daily.xml";
    private static final ZoneId FRANKFURT = ZoneId.of("Europe/Berlin");
    private static final int PUBLISHING_HOUR = 16;

    private final LoopbackServer server = new LoopbackServer();
    private final Clock clock;
    private volatile @Nullable Response answer;

    public FakeEcb(Clock clock) {
        this.clock = clock;
        server.serve(this::answer);
    }

    public static String file(LocalDate day, Map<String, String> perEuro) {
        String cubes = new TreeMap<>(perEuro)
                .entrySet().stream()
                        .map(rate ->
                                "\t\t\t<Cube currency='%s' rate='%s'/>\n".formatted(rate.getKey(), rate.getValue()))
                        .collect(joining());
        return """
                <?xml version="1.0" encoding="UTF-8"?>
                <gesmes:Envelope xmlns:gesmes="http://www.gesmes.org/xml/2002-08-01" \
                xmlns="http://www.ecb.int/vocabulary/2002-08-01/eurofxref">
                \t<gesmes:subject>Reference rates</gesmes:subject>
                \t<gesmes:Sender>
                \t\t<gesmes:name>European Central Bank</gesmes:name>
                \t</gesmes:Sender>
                \t<Cube>
                \t\t<Cube time='%s'>
                %s\t\t</Cube>
                \t</Cube>
                </gesmes:Envelope>""".formatted(day, cubes);
    }

    /** The file's address. */
    public URI url() {
        return server.url().resolve(PATH);
    }

    /** Answers every request for the file with this, or again with the day's rates after null. */
    public void answerWith(@Nullable Response response) {
        answer = response;
    }

    /** The requests for the file. */
    public List<Request> downloads() {
        return server.requests().stream()
                .filter(request -> request.path().equals(PATH))
                .toList();
    }

    private Response answer(Request request) {
        if (!request.method().equals("GET") || !request.path().equals(PATH)) {
            return Response.html(404, "<h1>Not found</h1>");
        }
        Response set = answer;
        return set != null
                ? set
                : Response.of(200, "text/xml", file(day(), RATES).getBytes(UTF_8));
    }

    private LocalDate day() {
        LocalDate day =
                clock.instant().atZone(FRANKFURT).minusHours(PUBLISHING_HOUR).toLocalDate();
        while (day.getDayOfWeek() == DayOfWeek.SATURDAY || day.getDayOfWeek() == DayOfWeek.SUNDAY) {
            day = day.minusDays(1);
        }
        return day;
    }

    @Override
    public void close() {
        server.close();
    }
}
