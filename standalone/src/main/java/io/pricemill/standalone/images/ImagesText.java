package io.pricemill.standalone.images;

import static java.util.stream.Collectors.joining;

import io.pricemill.model.PlainText;
import io.pricemill.model.images.ImageFault;
import io.pricemill.publisher.images.ImageCensus;
import io.pricemill.publisher.images.Pruning;
import io.pricemill.standalone.terminal.TextTable;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** What the commands print about images. */
public final class ImagesText {
    private static final int LONGEST_URL = 200;

    private ImagesText() {}

    public static String summary(ImageCensus census) {
        Map<ImageFault, Integer> byFault = new EnumMap<>(ImageFault.class);
        census.skipped().forEach(skip -> byFault.merge(skip.fault(), skip.images(), Integer::sum));
        int skipped =
                census.skipped().stream().mapToInt(ImageCensus.Skip::images).sum();
        String kinds = byFault.entrySet().stream()
                .map(kind -> kind.getValue() + " " + words(kind.getKey()))
                .collect(joining(", ", " (", ")"));
        return "Images: %d stored, %d waiting, %d skipped%s"
                .formatted(census.stored(), census.waiting(), skipped, skipped == 0 ? "" : kinds);
    }

    /** What to say when {@code images.wait} has passed between these two counts. */
    public static Optional<String> outOfTime(ImageCensus before, ImageCensus after) {
        if (after.waiting() == 0) {
            return Optional.empty();
        }
        return Optional.of(
                after.stored() > before.stored()
                        ? "images.wait ran out. Raise it to store more in one run."
                        : "images.wait ran out, and no image was stored in that time. Raise it, and check that the"
                                + " shops' image hosts answer.");
    }

    public static String details(ImageCensus census) {
        var text = new StringBuilder(summary(census));
        for (ImageCensus.Skip skip : census.skipped()) {
            text.append("\n\n%s: %d %s, such as\n  %s\n  %s"
                    .formatted(
                            skip.shop(),
                            skip.images(),
                            words(skip.fault()),
                            TextTable.plain(PlainText.cut(skip.url(), LONGEST_URL)),
                            TextTable.plain(skip.problem())));
        }
        return text.toString();
    }

    /** The most shared come first, so the unused end up next to the summary. */
    public static String table(Pruning.Survey survey) {
        var table = new TextTable().row("image", "offers", "state");
        survey.images().forEach(image -> table.row(image.name(), Integer.toString(image.offers()), state(image)));
        return table.text("").stripTrailing();
    }

    public static String summary(Pruning.Survey survey) {
        long used = survey.images().stream().filter(image -> image.offers() > 0).count();
        int unused = survey.unused().size();
        return "Images: %d in use, %d kept for a build, %d unused. Other files, which are left alone: %d."
                .formatted(used, survey.images().size() - used - unused, unused, survey.foreign());
    }

    private static String state(Pruning.Use image) {
        if (image.offers() > 0) {
            return "in use";
        }
        return image.inBuild() ? "kept for a build" : "unused";
    }

    private static String words(ImageFault fault) {
        return fault.code().replace('_', ' ');
    }
}
