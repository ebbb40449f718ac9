package io.pricemill.publisher.deploy;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.springframework.http.MediaType;
import org.springframework.http.MediaTypeFactory;

/** What a file's name means to a host. The preview and the upload both ask here, so they cannot differ. */
public final class SiteFiles {
    public static final String HEADERS = "_headers";

    /** Files at the root that instruct the host, and are not served. */
    public static final List<String> INSTRUCTIONS = List.of(HEADERS, "_redirects");

    private SiteFiles() {}

    public static String contentType(String name) {
        MediaType type = MediaTypeFactory.getMediaType(name).orElse(MediaType.APPLICATION_OCTET_STREAM);
        return (type.getType().equals("text") ? new MediaType(type, UTF_8) : type).toString();
    }
}
