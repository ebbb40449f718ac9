package io.pricemill.monitor.console;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import io.pricemill.kit.settings.Settings;
import io.pricemill.model.Coded;
import java.io.IOException;
import java.io.StringReader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.springframework.core.io.ClassPathResource;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.stereotype.Component;

/** Turns a page's facts into HTML. Every value is escaped. */
@Component
class Templates {
    static final String FOLDER = "io/pricemill/monitor/console/";

    private final Map<String, Template> compiled = new ConcurrentHashMap<>();
    private final Mustache.Compiler compiler = Mustache.compiler()
            .nullValue("")
            .strictSections(true)
            .withFormatter(Templates::text)
            .withLoader(name -> new StringReader(source(name)));
    private final Settings settings;
    private final Clock clock;

    /** @param refreshSeconds how often the browser asks for it again */
    record Page(Tab tab, String title, String template, Object facts, int refreshSeconds) {
        static final int LIVE = 2;
        static final int SLOW = 30;

        Page(Tab tab, Object facts, int refreshSeconds) {
            this(tab, tab.title, tab.name().toLowerCase(Locale.ROOT), facts, refreshSeconds);
        }
    }

    private record Link(String name, String path, boolean current) {}

    private record Layout(String title, List<Link> links, String content, String token, int refreshSeconds) {}

    Templates(Settings settings, Clock clock) {
        this.settings = settings;
        this.clock = clock;
    }

    String render(Page page, CsrfToken token) {
        var content = new StringWriter();
        var wording = new Wording(clock.instant(), settings.schedule().zone());
        template(page.template()).execute(page.facts(), wording, content);
        List<Link> links = Stream.of(Tab.values())
                .map(tab -> new Link(tab.title, tab.path, tab == page.tab()))
                .toList();
        return template("layout")
                .execute(new Layout(page.title(), links, content.toString(), token.getToken(), page.refreshSeconds()));
    }

    private Template template(String name) {
        return compiled.computeIfAbsent(name, absent -> compiler.compile(source(name)));
    }

    private static String source(String name) {
        try {
            return new ClassPathResource(FOLDER + "templates/" + name + ".mustache").getContentAsString(UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String text(Object value) {
        if (value instanceof Coded coded) {
            return coded.code();
        }
        return value instanceof BigDecimal amount ? amount.toPlainString() : value.toString();
    }
}
