package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.ExitStatus;
import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.Settings;
import io.pricemill.matcher.desk.Account;
import io.pricemill.matcher.desk.Reference;
import io.pricemill.standalone.correcting.AccountText;
import java.io.IOException;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code explain A B}. */
@Command(name = "explain", description = "Say why two offers are, or are not, one product.")
public final class ExplainCommand implements Callable<Integer> {
    private final Invocation invocation;

    @Parameters(index = "0", paramLabel = "A", description = "An offer as SHOP:ID, or a product's id.")
    private String firstName = "";

    @Parameters(index = "1", paramLabel = "B", description = "Another.")
    private String secondName = "";

    public ExplainCommand(Invocation invocation) {
        this.invocation = invocation;
    }

    @Override
    public Integer call() throws IOException {
        Reference first = Reference.parse(firstName);
        Reference second = Reference.parse(secondName);
        if (first instanceof Reference.ToOffer && first.equals(second)) {
            throw new UsageException("Both name the same offer. Name two.");
        }
        Settings settings = invocation.settings();
        return StoredData.use(invocation, data -> {
            Account account = data.atMatchingDesk(desk -> desk.explain(first, second, settings.matching()));
            invocation.terminal().result(AccountText.of(account, invocation.commands()));
            return ExitStatus.DONE;
        });
    }
}
