package io.pricemill.publisher.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.IOException;
import org.springframework.core.io.ClassPathResource;

/** The templates, wordings and assets that come with Pricemill. */
final class Resources {
    static final String FOLDER = "io/pricemill/publisher/site/";

    private Resources() {}

    static String text(String name) throws IOException {
        return new ClassPathResource(FOLDER + name).getContentAsString(UTF_8);
    }

    /** Values are escaped for HTML and XML. */
    static Template template(String name) throws IOException {
        return Mustache.compiler().emptyStringIsFalse(true).compile(text("templates/" + name + ".mustache"));
    }
}
