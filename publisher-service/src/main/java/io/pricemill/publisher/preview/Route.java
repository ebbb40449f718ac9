package io.pricemill.publisher.preview;

import java.util.function.Predicate;

/** What Cloudflare Pages does with a path. All paths here start with a slash, and are decoded. */
sealed interface Route {
    String HTML = ".html";
    String INDEX = "index.html";

    record File(String path) implements Route {}

    record Redirect(String path) implements Route {}

    /** Nothing is there, and this page says so. */
    record ErrorPage(String path) implements Route {}

    record Nothing() implements Route {}

    static Route to(String path, Predicate<String> exists) {
        if (path.endsWith("/")) {
            return toFolder(path, exists);
        }
        if (exists.test(path)) {
            return toFile(path, exists);
        }
        if (path.endsWith("/index")) {
            return new Redirect(folderOf(path));
        }
        if (exists.test(path + HTML)) {
            return new File(path + HTML);
        }
        return exists.test(path + "/" + INDEX) ? new Redirect(path + "/") : missing(path, exists);
    }

    private static Route toFolder(String folder, Predicate<String> exists) {
        if (exists.test(folder + INDEX)) {
            return new File(folder + INDEX);
        }
        String bare = folder.substring(0, folder.length() - 1);
        if (bare.endsWith("/index")) {
            return new Redirect(folderOf(bare));
        }
        return !bare.isEmpty() && exists.test(bare + HTML) ? new Redirect(bare) : missing(folder, exists);
    }

    private static Route toFile(String path, Predicate<String> exists) {
        if (path.endsWith("/" + INDEX)) {
            return new Redirect(folderOf(path));
        }
        if (!path.endsWith(HTML)) {
            return new File(path);
        }
        String bare = path.substring(0, path.length() - HTML.length());
        return exists.test(bare) ? new File(path) : new Redirect(bare);
    }

    /** The nearest 404 page up the tree. A site without one is taken for a single-page application. */
    private static Route missing(String path, Predicate<String> exists) {
        for (int slash = path.lastIndexOf('/'); slash >= 0; slash = path.lastIndexOf('/', slash - 1)) {
            String page = path.substring(0, slash) + "/404.html";
            if (exists.test(page)) {
                return new ErrorPage(page);
            }
        }
        return exists.test("/" + INDEX) ? new File("/" + INDEX) : new Nothing();
    }

    private static String folderOf(String path) {
        return path.substring(0, path.lastIndexOf('/') + 1);
    }
}
