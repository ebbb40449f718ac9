package io.pricemill.publisher.site.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.pricemill.publisher.site.output.SiteFolder;
import io.pricemill.publisher.site.output.SiteJson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.springframework.core.io.Resource;
import org.springframework.core.io.support.PathMatchingResourcePatternResolver;

/**
 * Scripts, styles and the icon. Their folder is named for all its content, so they are cached for good and never mix
 * with those of another release.
 *
 * @param folder relative to the site's root, ending in a slash
 * @param modules the shared scripts, asked for at once to save a slow connection a round trip for each import
 */
record Assets(String folder, List<String> modules) {
    private static final String OWN = "classpath*:" + Resources.FOLDER + "assets/*.*";
    private static final String CHART_LIBRARY = "classpath*:META-INF/resources/webjars/uplot/*/";

    static Assets write(SiteFolder site) throws IOException {
        SortedMap<String, byte[]> files = read(OWN);
        files.put("wordings.js", wordings());
        List<String> modules = files.keySet().stream()
                .filter(name -> name.endsWith(".js") && !name.endsWith("-page.js"))
                .toList();
        files.putAll(read(CHART_LIBRARY + "dist/*.min.*"));
        read(CHART_LIBRARY + "LICENSE").values().forEach(licence -> files.put("uPlot.LICENSE.txt", licence));

        var all = new ByteArrayOutputStream();
        files.values().forEach(all::writeBytes);
        String folder = "assets/" + SiteFolder.fingerprint(all.toByteArray()) + "/";
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            site.write(folder + file.getKey(), file.getValue());
        }
        return new Assets(folder, modules);
    }

    private static SortedMap<String, byte[]> read(String pattern) throws IOException {
        SortedMap<String, byte[]> files = new TreeMap<>();
        var resolver = new PathMatchingResourcePatternResolver(Assets.class.getClassLoader());
        for (Resource resource : resolver.getResources(pattern)) {
            files.put(requireNonNull(resource.getFilename()), resource.getContentAsByteArray());
        }
        return files;
    }

    private static byte[] wordings() throws IOException {
        SortedMap<String, Map<String, String>> byLanguage = new TreeMap<>();
        for (String language : Wording.LANGUAGES) {
            byLanguage.put(language, Wording.of(language).texts());
        }
        return ("export default " + new String(SiteJson.bytes(byLanguage), UTF_8) + ";\n").getBytes(UTF_8);
    }
}
