package io.pricemill.publisher.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.InetAddress;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import org.springframework.boot.tomcat.servlet.TomcatServletWebServerFactory;
import org.springframework.boot.web.server.WebServer;
import org.springframework.web.util.UriUtils;

/** The preview by itself, on loopback, with no database or broker behind it. */
public final class PreviewServer implements AutoCloseable {
    private final WebServer server;
    private final String subPath;

    private PreviewServer(WebServer server, String subPath) {
        this.server = server;
        this.subPath = subPath;
    }

    /**
     * Serves a folder, or throws {@link org.springframework.boot.web.server.WebServerException}.
     *
     * @param subPath such as {@code /prices}, or empty for the root
     * @param port 0 for any free one
     */
    public static PreviewServer start(Path site, String subPath, int port, List<Mount> mounts) {
        var factory = new TomcatServletWebServerFactory(subPath, port);
        factory.setAddress(InetAddress.getLoopbackAddress());
        factory.setCompression(SiteServlet.compression());
        WebServer server = factory.getWebServer(context ->
                context.addServlet("site", new SiteServlet(site, mounts)).addMapping("/"));
        server.start();
        return new PreviewServer(server, subPath);
    }

    /** The site's address, ending in a slash. */
    public URI url() {
        return URI.create("http://127.0.0.1:" + server.getPort() + UriUtils.encodePath(subPath, UTF_8) + "/");
    }

    @Override
    public void close() {
        server.stop();
        server.destroy();
    }
}
