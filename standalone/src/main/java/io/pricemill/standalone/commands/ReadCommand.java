package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.kit.work.Failures;
import io.pricemill.platforms.Listing;
import io.pricemill.platforms.Platform;
import io.pricemill.platforms.Platforms;
import io.pricemill.platforms.Reading;
import io.pricemill.platforms.reading.WebAddress;
import io.pricemill.standalone.export.Format;
import io.pricemill.standalone.reading.SavedFile;
import io.pricemill.standalone.reading.SavedOffer;
import io.pricemill.standalone.reading.SavedPages;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code read FILE...}. */
@Command(name = "read", description = "Print the offers in saved pages or feeds, as JSON Lines.")
public final class ReadCommand implements Callable<Integer> {
    private static final int PROBLEMS_SHOWN = 5;

    private final Invocation invocation;

    @Parameters(paramLabel = "FILE", arity = "1..*", description = "A saved page, API answer or feed, gzipped or not.")
    private List<String> files = List.of();

    @Option(names = "--url", paramLabel = "U", description = "The address that the files came from.")
    private @Nullable String url;

    @Option(names = "--platform", paramLabel = "P", description = "The platform that reads them (default: recognised).")
    private @Nullable String platform;

    @Option(names = "--currency", paramLabel = "C", description = "The currency, where a file does not say.")
    private @Nullable String currency;

    @Option(names = "--shop", paramLabel = "ID", description = "Read with this shop's recipe, platform and currency.")
    private @Nullable String shop;

    @Mixin
    private EncodingOption encoding = new EncodingOption();

    public ReadCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        SavedPages pages = pages();
        Writer out = invocation.terminal().bulkResult();
        int status = ExitStatus.DONE;
        for (String file : files) {
            invocation.stop().check();
            Optional<byte[]> body = load(file);
            if (body.isEmpty()) {
                status = ExitStatus.FAILED;
                continue;
            }
            Reading reading = pages.read(body.get());
            Format.JSONL.write(SavedOffer.COLUMNS, pages.offers(file, reading).iterator(), out);
            out.flush();
            noteProblems(file, reading);
            if (isWhollyUnread(reading)) {
                status = ExitStatus.FAILED;
            }
        }
        return status;
    }

    /** One unreadable product is a page with no offer. A list that gives none of its products is a failure. */
    private static boolean isWhollyUnread(Reading reading) {
        List<Reading.Malformed> malformed = reading.malformed();
        return reading.listings().isEmpty()
                && (malformed.size() > 1 || malformed.stream().anyMatch(each -> each.listing() == null));
    }

    private SavedPages pages() {
        if (shop == null) {
            return new SavedPages(address(), platformName(), null, OptionValues.currency(currency), encoding.name());
        }
        Path config = invocation.options().config();
        ShopSettings own = invocation
                .settings(config)
                .shop(shop)
                .orElseThrow(() -> new UsageException("There is no shop \"" + shop + "\" in " + config + "."));
        return new SavedPages(
                address(),
                platform == null ? own.platform() : platformName(),
                own.recipe(),
                currency == null ? own.currency() : OptionValues.currency(currency),
                encoding.name() == null ? own.encoding() : encoding.name());
    }

    private Optional<byte[]> load(String file) {
        try {
            return Optional.of(SavedFile.read(Path.of(file)));
        } catch (IOException | InvalidPathException e) {
            String why = e instanceof NoSuchFileException ? "there is no such file" : Failures.describe(e);
            invocation.terminal().note("Cannot read " + file + ": " + why);
            return Optional.empty();
        }
    }

    private void noteProblems(String file, Reading reading) {
        List<String> problems = new ArrayList<>();
        reading.malformed().forEach(malformed -> problems.add("not read: " + malformed.problem()));
        for (Listing listing : reading.listings()) {
            if (!listing.unreadOffers().isEmpty()) {
                problems.add("variants of %s not read: %d"
                        .formatted(listing.id(), listing.unreadOffers().size()));
            }
        }
        boolean garbled = reading.listings().stream()
                .flatMap(listing -> listing.offers().stream())
                .anyMatch(offer -> offer.title().contains("\uFFFD"));
        if (garbled) {
            problems.add(0, "some text is not in the encoding that the file declares. Name its own with --encoding");
        }
        problems.stream()
                .limit(PROBLEMS_SHOWN)
                .forEach(problem -> invocation.terminal().note(file + ": " + problem));
        if (problems.size() > PROBLEMS_SHOWN) {
            invocation.terminal().note(file + ": and " + (problems.size() - PROBLEMS_SHOWN) + " more");
        }
    }

    private @Nullable String address() {
        if (url == null) {
            return null;
        }
        return WebAddress.parse(url)
                .orElseThrow(
                        () -> new UsageException("--url must be a whole address, such as https://shop.example/p/1."))
                .toString();
    }

    private @Nullable String platformName() {
        if (platform == null) {
            return null;
        }
        return Platforms.named(platform.toLowerCase(Locale.ROOT))
                .map(Platform::name)
                .orElseThrow(() ->
                        new UsageException("--platform must be one of " + String.join(", ", Platforms.names()) + "."));
    }
}
