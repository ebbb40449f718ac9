package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.Corrector;
import io.pricemill.matcher.desk.Reference;
import io.pricemill.model.products.OfferName;
import io.pricemill.standalone.correcting.CorrectionText;
import java.io.IOException;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code split OFFER [OFFER]}. */
@Command(name = "split", description = "Take an offer out of its product, or keep two offers apart, for good.")
public final class SplitCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(index = "0", paramLabel = "OFFER", description = "An offer, as SHOP:ID.")
    private String firstName = "";

    @Parameters(index = "1", arity = "0..1", paramLabel = "OTHER", description = "The offer to keep it from.")
    private @Nullable String secondName;

    @Mixin
    final PublishOption site = new PublishOption();

    public SplitCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        OfferName first = offer(firstName);
        Optional<OfferName> second = Optional.ofNullable(secondName).map(SplitCommand::offer);
        if (second.equals(Optional.of(first))) {
            throw new UsageException("An offer cannot be split from itself. Name it once, or name two.");
        }
        Settings settings = invocation.settings();
        return StoredData.use(invocation, data -> {
            Corrector.Result result = data.atMatchingDesk(desk -> second.isPresent()
                    ? desk.corrector().split(first, second.get())
                    : desk.corrector().split(first));
            invocation.terminal().result(CorrectionText.ofSplit(result));
            return site.publish(data, settings, invocation.terminal());
        });
    }

    private static OfferName offer(String name) {
        if (Reference.parse(name) instanceof Reference.ToOffer named) {
            return named.offer();
        }
        throw new UsageException(
                "%s is a product's id, and split takes offers. Write SHOP:ID; export offers lists them."
                        .formatted(name));
    }
}
