package io.pricemill.kit.settings;

import io.pricemill.model.PlainText;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;

/** The {@code site} section. */
final class SiteReader {
    private static final List<String> KEYS =
            List.of("title", "url", "language", "currency", "folder", "live-timeout", "deploy", "bulk-data", "ping");
    private static final Duration DEFAULT_LIVE_TIMEOUT = Duration.ofSeconds(30);
    private static final Duration LIVE_TIMEOUT_AFTER_UPLOAD = Duration.ofMinutes(2);
    private static final int LONGEST_TITLE = 200;

    private SiteReader() {}

    static SiteSettings read(Field field, Path settingsFile) {
        Section site = field.section(KEYS);
        DeploySettings deploy = DeployReader.read(site, settingsFile);
        Duration liveTimeout =
                deploy instanceof DeploySettings.FolderOnly ? DEFAULT_LIVE_TIMEOUT : LIVE_TIMEOUT_AFTER_UPLOAD;
        return new SiteSettings(
                site.get("title").as(SiteReader::title).orElse("Prices"),
                site.get("url").as(Addresses::webFolder).orElse(null),
                site.get("language").as(Codes::language).orElse("en"),
                site.get("currency").as(Codes::currency).orElse(null),
                site.get("folder").as(text -> folder(text, settingsFile)).orElse(null),
                site.get("live-timeout").as(Durations.between("1ms", "1h")).orElse(liveTimeout),
                deploy,
                site.get("bulk-data").as(Spelling::yesOrNo).orElse(true),
                site.get("ping").asSecret(Addresses::web).map(PingAddress::new).orElse(null));
    }

    private static String title(String text) {
        if (text.length() > LONGEST_TITLE) {
            throw new BadValue("is longer than " + LONGEST_TITLE + " characters. Shorten it.");
        }
        return PlainText.oneLine(text, LONGEST_TITLE);
    }

    /** A path as the operator wrote it, relative to the configuration. */
    static Path beside(Path settingsFile, String text) {
        if (text.startsWith("~")) {
            throw new BadValue("starts with ~, which only a shell understands. Write ${HOME} in its place.");
        }
        try {
            return settingsFile
                    .toAbsolutePath()
                    .normalize()
                    .resolveSibling(text)
                    .normalize();
        } catch (InvalidPathException e) {
            throw new BadValue("is not a path on this system. Use plainer characters, or run in a UTF-8 locale.");
        }
    }

    private static Path folder(String text, Path settingsFile) {
        Path folder = beside(settingsFile, text);
        if (settingsFile.toAbsolutePath().normalize().startsWith(folder)) {
            throw new BadValue("holds this configuration, and each deploy replaces the whole folder. "
                    + "Give the site a folder of its own, such as public.");
        }
        return folder;
    }
}
