package io.pricemill.acceptance.faults.checking;

import io.pricemill.acceptance.faults.checking.Evidence.Message;
import io.pricemill.acceptance.faults.checking.Evidence.Parked;
import io.pricemill.acceptance.faults.checking.Evidence.Run;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Checks what the operator was told, by Discord's messages alone. */
final class AlertChecks {
    private static final String RECOVERY = "**Recovered: ";

    private AlertChecks() {}

    /** An incident that repeats is one message, so a shop that the operator knows to be held needs no other. */
    static Stream<String> untoldHolds(Evidence evidence) {
        return evidence.stored().runs().stream()
                .filter(Run::isHeld)
                .filter(run -> !wasTold(run, evidence.observed().messages()))
                .map(run -> run + " did not alert");
    }

    private static boolean wasTold(Run held, List<Message> messages) {
        String shop = "\\b" + Pattern.quote(held.shop()) + "\\b";
        Pattern asHeld = Pattern.compile(shop + ": run held|Run held: .*" + shop);
        boolean knownAsHeld = false;
        for (Message message : messages) {
            if (knownAsHeld && message.at().isAfter(held.finishedAt())) {
                return true;
            }
            if (asHeld.matcher(message.text()).find()) {
                knownAsHeld = !message.text().startsWith(RECOVERY);
            }
        }
        return knownAsHeld;
    }

    static Stream<String> untoldParking(Evidence evidence) {
        return evidence.stored().parked().stream()
                .map(Parked::service)
                .distinct()
                .filter(service -> !isOpen(
                        "The " + service + " has trouble handling records",
                        evidence.observed().messages()))
                .map(service -> "the " + service + "'s parked records have no open alert");
    }

    private static boolean isOpen(String title, List<Message> messages) {
        return messages.stream()
                .map(Message::text)
                .filter(text -> text.contains(title))
                .reduce((earlier, later) -> later)
                .filter(last -> !last.startsWith(RECOVERY))
                .isPresent();
    }
}
