package io.pricemill.kit.settings;

import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The {@code images} section. */
final class ImagesReader {
    private static final List<String> KEYS = List.of("folder", "s3", "url", "wait");
    private static final List<String> BUCKET_KEYS =
            List.of("endpoint", "bucket", "region", "prefix", "access-key", "secret-key");
    private static final Duration DEFAULT_WAIT = Duration.ofMinutes(10);
    private static final Pattern BUCKET = Pattern.compile("[A-Za-z0-9][\\w.-]{1,220}[A-Za-z0-9]");
    private static final Pattern REGION = Pattern.compile("[A-Za-z0-9-]{1,40}");
    private static final Pattern PREFIX = Pattern.compile("/?(?<path>\\w[\\w.-]{0,63}(/\\w[\\w.-]{0,63}){0,7})/?");
    private static final Pattern KEY = Pattern.compile("[!-~]+");

    private ImagesReader() {}

    /** Null where no store is configured. */
    static @Nullable ImageSettings read(Field field, SiteSettings site, Path settingsFile) {
        Section images = field.section(KEYS);
        if (!field.isSection()) {
            return null;
        }
        boolean inBucket = images.get("s3").isPresent();
        Field url = inBucket || site.url() != null
                ? images.require("url", "Give the public address at which shoppers' browsers find the store.")
                : images.get("url");
        URI address = url.as(Addresses::webFolder).orElse(null);
        Duration wait = images.get("wait").as(Durations.between("1s", "24h")).orElse(DEFAULT_WAIT);
        if (inBucket) {
            images.refuse(List.of("folder"), "there can be only one store. Remove either folder or s3.");
            return bucket(images.get("s3"))
                    .map(bucket -> new ImageSettings(bucket, address, wait))
                    .orElse(null);
        }
        return images.require("folder", "Name a folder for the images, or a bucket under s3.")
                .as(text -> folder(text, site, settingsFile))
                .map(folder -> new ImageSettings(new ImageSettings.Folder(folder), address, wait))
                .orElse(null);
    }

    private static Path folder(String text, SiteSettings site, Path settingsFile) {
        Path folder = SiteReader.beside(settingsFile, text);
        if (settingsFile.toAbsolutePath().normalize().startsWith(folder)) {
            throw new BadValue("holds this configuration, and all that is in it becomes public. "
                    + "Give the images a folder of their own, such as images.");
        }
        if (site.folder() != null && folder.startsWith(site.folder())) {
            throw new BadValue("is inside site.folder, which each deploy replaces. Put it beside that folder.");
        }
        return folder;
    }

    private static Optional<ImageSettings.Bucket> bucket(Field field) {
        Section s3 = field.section(BUCKET_KEYS);
        Optional<URI> endpoint = s3.require(
                        "endpoint", "Give the service's address, such as https://storage.googleapis.com.")
                .as(ImagesReader::endpoint);
        String region = s3.get("region").as(ImagesReader::region).orElse("auto");
        String name = s3.require("bucket", "Name a bucket that exists.")
                .as(ImagesReader::bucketName)
                .orElse("");
        String prefix = s3.get("prefix").as(ImagesReader::prefix).orElse("");
        String accessKey = key(s3, "access-key", "IMAGES_ACCESS_KEY");
        String secretKey = key(s3, "secret-key", "IMAGES_SECRET_KEY");
        return endpoint.map(address -> new ImageSettings.Bucket(address, region, name, prefix, accessKey, secretKey));
    }

    private static URI endpoint(String text) {
        URI endpoint = Addresses.webFolder(text);
        if (!endpoint.getRawPath().equals("/") && endpoint.getHost().endsWith(".r2.cloudflarestorage.com")) {
            throw new BadValue("ends in a bucket's name, as R2 shows it. Remove all that follows the host.");
        }
        return URI.create(endpoint.toString().replaceFirst("/$", ""));
    }

    private static String region(String text) {
        if (!REGION.matcher(text).matches()) {
            throw new BadValue("is not a region. Write one like eu-west-1, or auto.");
        }
        return text.toLowerCase(Locale.ROOT);
    }

    private static String bucketName(String text) {
        if (!BUCKET.matcher(text).matches()) {
            throw new BadValue("is not a bucket's name. Write the name alone, such as shop-images.");
        }
        return text;
    }

    private static String prefix(String text) {
        Matcher prefix = PREFIX.matcher(text);
        if (!prefix.matches()) {
            throw new BadValue("is not a plain path. Write one like prices/images, in letters, digits, ., _ and -.");
        }
        return prefix.group("path") + "/";
    }

    private static String key(Section s3, String name, String variable) {
        return s3.require(name, "Write ${" + variable + "}, and set that variable.")
                .asRequiredSecret(ImagesReader::key)
                .orElse("");
    }

    private static String key(String text) {
        if (!KEY.matcher(text).matches()) {
            throw new BadValue("is empty, or has a character that no key has. Copy the key again.");
        }
        return text;
    }
}
