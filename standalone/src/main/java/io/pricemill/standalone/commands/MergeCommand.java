package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.Corrector;
import io.pricemill.matcher.desk.Reference;
import io.pricemill.standalone.correcting.CorrectionText;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code merge A B...}. */
@Command(name = "merge", description = "Make products one, for good.")
public final class MergeCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(
            arity = "2..*",
            paramLabel = "NAME",
            description = "An offer as SHOP:ID, which brings its whole product, or a product's id.")
    private List<String> names = List.of();

    @Mixin
    final PublishOption site = new PublishOption();

    public MergeCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        List<Reference> references =
                names.stream().map(Reference::parse).distinct().toList();
        if (references.size() < 2) {
            throw new UsageException("Name at least two different offers or products to merge.");
        }
        Settings settings = invocation.settings();
        return StoredData.use(invocation, data -> {
            Corrector.Result result =
                    data.atMatchingDesk(desk -> desk.corrector().merge(references));
            invocation.terminal().result(CorrectionText.ofMerge(result));
            return site.publish(data, settings, invocation.terminal());
        });
    }
}
