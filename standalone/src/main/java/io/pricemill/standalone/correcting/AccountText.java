package io.pricemill.standalone.correcting;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.matcher.desk.Account;
import io.pricemill.matcher.grouping.Joint;
import io.pricemill.matching.Explanation;
import io.pricemill.model.Plural;
import io.pricemill.standalone.terminal.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** An explanation: how two offers stand, the stored evidence, and today's rules. */
public final class AccountText {
    private static final String INDENT = "  ";

    private AccountText() {}

    public static String of(Account account, Installation.Commands commands) {
        List<String> parts = new ArrayList<>();
        parts.add(headline(account) + "\n");
        parts.add(OfferText.sideBySide(account.first(), account.second()).text(INDENT));
        if (!account.chain().isEmpty()) {
            parts.add(chain(account.chain()));
        }
        parts.addAll(today(account.today()));
        parts.add(nextStep(account, commands));
        return String.join("\n", parts);
    }

    private static String headline(Account account) {
        return switch (account.state()) {
            case MATCHED -> "One product.";
            case MERGED -> "One product: the operator merged them.";
            case APART -> "Different products.";
            case IN_REVIEW -> "Different products, which wait in the review queue.";
            case SPLIT -> "Different products: the operator split them.";
        };
    }

    private static String chain(List<Joint> chain) {
        var steps = new TextTable();
        chain.forEach(joint -> steps.row(
                joint.offer().toString(),
                "=",
                joint.partner().toString(),
                joint.evidence().text()));
        String through = chain.size() == 1 ? "" : ", through " + Plural.of(chain.size() - 1, "other offer");
        return "Stored evidence" + through + ":\n" + steps.text(INDENT);
    }

    private static List<String> today(Explanation today) {
        List<String> parts = new ArrayList<>();
        String outcome = today.outcome().name().toLowerCase(Locale.ROOT);
        parts.add("By today's rules they are %s: %s\n".formatted(outcome, TextTable.plain(today.reason())));
        if (!today.readings().isEmpty()) {
            var readings = new TextTable();
            today.readings()
                    .forEach(read -> readings.row(
                            read.attribute(), OfferText.orNone(read.first()), OfferText.orNone(read.second())));
            parts.add("Read from each:\n" + readings.text(INDENT));
        }
        if (!today.points().isEmpty()) {
            var points = new TextTable();
            today.points().forEach(point -> points.row(signed(point.value()), point.signal()));
            boolean outranked = (today.score() > 0) != (today.outcome() == Explanation.Outcome.MATCHED);
            String remark = outranked ? ", which the reason above outranks" : "";
            parts.add("Score %s (0 is even)%s:\n%s".formatted(signed(today.score()), remark, points.text(INDENT)));
        }
        return parts;
    }

    private static String nextStep(Account account, Installation.Commands commands) {
        boolean together = account.first().product().equals(account.second().product());
        String command = OfferText.command(together ? "split" : "merge", account.first(), account.second(), commands);
        String step = (together ? "To part them: " : "To join them: ") + command;
        boolean byRules = account.state() != Account.State.MERGED && account.state() != Account.State.SPLIT;
        if (byRules && !together && account.today().outcome() == Explanation.Outcome.MATCHED) {
            return step + "\nTo see all that today's rules would change: " + commands.line("rematch");
        }
        return step;
    }

    private static String signed(double value) {
        return String.format(Locale.ROOT, "%+.2f", value);
    }
}
