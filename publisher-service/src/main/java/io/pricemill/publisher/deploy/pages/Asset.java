package io.pricemill.publisher.deploy.pages;

import static io.pricemill.publisher.site.output.SiteFolder.LARGEST_FILE;
import static io.pricemill.publisher.site.output.SiteFolder.MOST_FILES;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.pricemill.model.OperatorException;
import io.pricemill.publisher.deploy.FileTrees;
import io.pricemill.publisher.deploy.SiteFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import org.apache.commons.codec.digest.Blake3;

/**
 * One of the site's files, as Pages knows it.
 *
 * @param path where it is served, with a leading slash
 * @param hash the key under which Pages stores its content
 */
record Asset(String path, Path file, long size, String hash) {
    private static final int HASH_BYTES = 16;

    /** Refuses a site that is past Pages' limits. */
    static List<Asset> allIn(Path folder) throws IOException {
        List<Path> names = FileTrees.files(folder).stream()
                .filter(name -> !SiteFiles.INSTRUCTIONS.contains(name.toString()))
                .toList();
        if (names.size() > MOST_FILES) {
            throw overLimit("The site has " + names.size() + " files, and Cloudflare Pages takes " + MOST_FILES + ".");
        }
        List<Asset> assets = new ArrayList<>();
        for (Path name : names) {
            Path file = folder.resolve(name);
            long size = Files.size(file);
            if (size > LARGEST_FILE) {
                throw overLimit(name + " has " + size + " bytes, and Cloudflare Pages takes 25 MiB a file.");
            }
            assets.add(new Asset("/" + FileTrees.withSlashes(name), file, size, hash(file)));
        }
        return assets;
    }

    /** As wrangler does it: BLAKE3 of the content in base64, followed by the extension. */
    private static String hash(Path file) throws IOException {
        String name = file.getFileName().toString();
        int dot = name.lastIndexOf('.');
        String extension = dot > 0 ? name.substring(dot + 1) : "";
        byte[] hash = Blake3.initHash()
                .update(Base64.getEncoder().encode(Files.readAllBytes(file)))
                .update(extension.getBytes(UTF_8))
                .doFinalize(HASH_BYTES);
        return HexFormat.of().formatHex(hash);
    }

    private static OperatorException overLimit(String excess) {
        return new OperatorException(excess + " Use another host, with site.deploy.command.");
    }
}
