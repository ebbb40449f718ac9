package io.pricemill.monitor.alerts;

import static java.util.stream.Collectors.joining;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.model.PlainText;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.springframework.util.StringUtils;

/** One message for any number of incidents. A channel cuts a text at its end, so what to do comes before the details. */
final class Bulletins {
    private static final int LONGEST_TEXT = 1_750;
    private static final int LONGEST_COMMANDS = 500;
    private static final int LONGEST_LIST = 340;
    private static final int LEAST_ROOM_FOR_A_DETAIL = 250;

    private final Installation.Commands commands;

    Bulletins(Installation.Commands commands) {
        this.commands = commands;
    }

    Alert opened(List<Tracked> incidents) {
        return incidents.size() == 1 ? incidents.get(0).alert() : several(subject(incidents), incidents);
    }

    Alert reminder(List<Tracked> incidents, Instant now) {
        Instant since = incidents.stream()
                .map(each -> each.incident().openedAt())
                .min(Comparator.naturalOrder())
                .orElseThrow();
        return opened(incidents).asReminder(Duration.between(since, now));
    }

    Alert recovered(List<Tracked> incidents) {
        if (incidents.size() == 1) {
            return Alert.recovered(incidents.get(0).incident().title());
        }
        Alert plain = Alert.recovered(subject(incidents));
        return new Alert(plain.title(), String.join("\n", overview(incidents)) + "\n" + plain.text(), null);
    }

    private Alert several(String title, List<Tracked> incidents) {
        List<Tracked> held =
                incidents.stream().filter(each -> each.is(ShopTrouble.HELD)).toList();
        String command = held.isEmpty() ? commands.line("status") : toAccept(held);
        List<String> lines = new ArrayList<>(overview(incidents));
        lines.add(
                held.isEmpty()
                        ? "The console and the command below have the details."
                        : "If a held shop really has changed, release its run with its command below.");
        int room = LONGEST_TEXT - command.length() - String.join("\n", lines).length();
        int longest = Math.max(LEAST_ROOM_FOR_A_DETAIL, room / incidents.size() - 1);
        List<String> details =
                incidents.stream().map(each -> detail(each, longest)).toList();
        lines.add(fitting(details, "\n", room));
        return new Alert(title, String.join("\n", lines), command);
    }

    private String toAccept(List<Tracked> held) {
        String oneEach = shopsOf(held.stream()).stream()
                .map(shop -> commands.line("accept " + shop))
                .collect(joining("\n"));
        return oneEach.length() <= LONGEST_COMMANDS ? oneEach : commands.line("accept SHOP");
    }

    private static String subject(List<Tracked> incidents) {
        if (incidents.stream().anyMatch(each -> each.shop().isEmpty())) {
            return incidents.size() + " incidents";
        }
        List<String> shops = shopsOf(incidents.stream());
        String troubles = Stream.of(ShopTrouble.values())
                .filter(trouble -> incidents.stream().anyMatch(each -> each.is(trouble)))
                .map(ShopTrouble::words)
                .collect(joining(", "));
        return (shops.size() == 1 ? shops.get(0) : shops.size() + " shops") + ": " + troubles;
    }

    /** A line for each kind of trouble, held runs first, and one for what is not about shops. */
    private static List<String> overview(List<Tracked> incidents) {
        List<String> lines = new ArrayList<>();
        for (ShopTrouble trouble : ShopTrouble.values()) {
            List<String> shops = shopsOf(incidents.stream().filter(each -> each.is(trouble)));
            if (!shops.isEmpty()) {
                lines.add(StringUtils.capitalize(trouble.words()) + ": " + fitting(shops, ", ", LONGEST_LIST));
            }
        }
        List<String> others = incidents.stream()
                .filter(each -> each.shop().isEmpty())
                .map(each -> each.incident().title())
                .toList();
        if (!others.isEmpty()) {
            lines.add(fitting(others, "; ", LONGEST_LIST));
        }
        return lines;
    }

    private static List<String> shopsOf(Stream<Tracked> incidents) {
        return incidents
                .flatMap(each -> each.shop().stream())
                .distinct()
                .sorted()
                .toList();
    }

    /** The first line of an alert says what happened. */
    private static String detail(Tracked each, int longest) {
        String what = each.incident().text().lines().findFirst().orElse("");
        return PlainText.cut("• " + each.incident().title() + ". " + what, longest);
    }

    /** As many items as there is room for, and a count of the rest. */
    private static String fitting(List<String> items, String separator, int room) {
        var text = new StringJoiner(separator);
        for (int shown = 0; shown < items.size(); shown++) {
            if (text.length() + separator.length() + items.get(shown).length() > room) {
                return text.add("and %d more".formatted(items.size() - shown)).toString();
            }
            text.add(items.get(shown));
        }
        return text.toString();
    }
}
