package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.Corrector;
import io.pricemill.matcher.desk.Reference;
import io.pricemill.model.products.OfferName;
import io.pricemill.standalone.correcting.CorrectionText;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code split OFFER [OFFER]}. */
@Command(name = "split", description = "Take an offer out of its product, or keep two offers apart, for good.")
public final class SplitCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(arity = "1..2", paramLabel = "OFFER", description = "An offer, as SHOP:ID.")
    private List<String> names = List.of();

    @Mixin
    final PublishOption site = new PublishOption();

    public SplitCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        List<OfferName> offers = names.stream().map(SplitCommand::offer).toList();
        if (Set.copyOf(offers).size() < offers.size()) {
            throw new UsageException("An offer cannot be split from itself. Name it once, or name two.");
        }
        Settings settings = invocation.settings();
        return StoredData.use(invocation, data -> {
            Corrector.Result result = data.atMatchingDesk(desk -> split(offers, desk.corrector()));
            invocation.terminal().result(CorrectionText.ofSplit(result));
            return site.publish(data, settings, invocation.terminal());
        });
    }

    private static Corrector.Result split(List<OfferName> offers, Corrector corrector) {
        return offers.size() == 1 ? corrector.split(offers.get(0)) : corrector.split(offers.get(0), offers.get(1));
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
