package io.pricemill.publisher.preview;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.publisher.deploy.SiteFiles;
import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.springframework.boot.web.server.Compression;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.util.DigestUtils;
import org.springframework.util.unit.DataSize;
import org.springframework.web.context.request.ServletWebRequest;
import org.springframework.web.util.UriUtils;

/** Answers from the site's folder. It follows the site's link at each request, so it shows a new build at once. */
final class SiteServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final Map<String, String> PAGES_HEADERS = Map.of(
            "Access-Control-Allow-Origin", "*",
            "Cache-Control", "public, max-age=0, must-revalidate",
            "Referrer-Policy", "strict-origin-when-cross-origin",
            "X-Content-Type-Options", "nosniff");

    private final transient Path site;
    private final transient List<Mount> mounts;

    SiteServlet(Path site, List<Mount> mounts) {
        this.site = site;
        this.mounts = List.copyOf(mounts);
    }

    /** What the server around this servlet should compress. */
    static Compression compression() {
        var compression = new Compression();
        compression.setEnabled(true);
        compression.setMinResponseSize(DataSize.ofBytes(48));
        compression.setMimeTypes(new String[] {
            "text/html",
            "text/css",
            "text/plain",
            "text/javascript",
            "application/javascript",
            "application/json",
            "application/xml",
            "application/atom+xml",
            "image/svg+xml"
        });
        return compression;
    }

    @Override
    protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
        // The container has decoded this, and resolved its dots and doubled slashes.
        String path = request.getServletPath();
        for (Mount mount : mounts) {
            String inside =
                    path.startsWith(mount.path()) ? path.substring(mount.path().length() - 1) : "/";
            if (holds(mount.folder(), inside)) {
                PAGES_HEADERS.forEach(response::setHeader);
                response.setHeader(HttpHeaders.CACHE_CONTROL, mount.cacheControl());
                sendIfChanged(fileAt(mount.folder(), inside), request, response);
                return;
            }
        }
        answer(Files.exists(site) ? site.toRealPath() : site, request, response);
    }

    private static void answer(Path build, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        String path = request.getServletPath();
        rulesOf(build).appliedTo(path, PAGES_HEADERS).forEach(response::setHeader);
        Route route = Route.to(path, file -> holds(build, file));
        if (route instanceof Route.File file) {
            sendIfChanged(fileAt(build, file.path()), request, response);
        } else if (route instanceof Route.Redirect redirect) {
            String query = request.getQueryString() == null ? "" : "?" + request.getQueryString();
            String target = request.getContextPath() + UriUtils.encodePath(redirect.path(), UTF_8) + query;
            response.setStatus(HttpStatus.PERMANENT_REDIRECT.value());
            response.setHeader(HttpHeaders.LOCATION, target);
        } else {
            response.setStatus(HttpStatus.NOT_FOUND.value());
            response.setHeader(HttpHeaders.CACHE_CONTROL, "no-store");
            if (route instanceof Route.ErrorPage page) {
                send(page.path(), Files.readAllBytes(fileAt(build, page.path())), response);
            } else {
                send("notice.txt", "No site has been published here yet.\n".getBytes(UTF_8), response);
            }
        }
    }

    private static HeaderRules rulesOf(Path build) throws IOException {
        Path file = build.resolve(SiteFiles.HEADERS);
        return new HeaderRules(Files.exists(file) ? Files.readString(file, UTF_8) : "");
    }

    private static boolean holds(Path folder, String path) {
        try {
            return !SiteFiles.INSTRUCTIONS.contains(path.substring(1)) && Files.isRegularFile(fileAt(folder, path));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private static Path fileAt(Path folder, String path) {
        return folder.resolve("." + path);
    }

    private static void sendIfChanged(Path file, HttpServletRequest request, HttpServletResponse response)
            throws IOException {
        byte[] content = Files.readAllBytes(file);
        // Weak, because Tomcat does not compress under a strong one.
        String tag = "W/\"" + DigestUtils.md5DigestAsHex(content) + "\"";
        if (!new ServletWebRequest(request, response).checkNotModified(tag)) {
            send(file.toString(), content, response);
        }
    }

    private static void send(String name, byte[] content, HttpServletResponse response) throws IOException {
        response.setContentType(SiteFiles.contentType(name));
        response.setContentLength(content.length);
        response.getOutputStream().write(content);
    }
}
