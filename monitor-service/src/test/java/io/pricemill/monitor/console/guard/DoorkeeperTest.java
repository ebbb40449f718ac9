package io.pricemill.monitor.console.guard;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.runtime.ConsoleAccess;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DoorkeeperTest {

    @ParameterizedTest
    @CsvSource({
        "true,  ,         localhost,             0",
        "true,  ,         [::1],                 0",
        "true,  ,         127.0.0.2,             0",
        "true,  ,         192.0.2.7,             403",
        "true,  ,         127.0.0.1.web.example, 403",
        "true,  ,         localhost.web.example, 403",
        "false, ,         localhost,             503",
        "false, password, 192.0.2.7,             0",
        "false, password, [2001:DB8::7],         0",
        "false, password, web.example,           403"
    })
    void answersByAddressPasswordAndHost(boolean onLoopback, String password, String host, int refusal) {
        var doorkeeper = new Doorkeeper(new ConsoleAccess(null, password, List.of()), onLoopback);

        assertThat(statusOf(doorkeeper.refusalOf(new Doorkeeper.Knock(host, -1, false))))
                .isEqualTo(refusal);
    }

    @ParameterizedTest
    @CsvSource({"16384, false, 0", "16385, false, 413", "-1, true, 411"})
    void takesOnlyASmallBodyOfAKnownLength(long length, boolean streamed, int refusal) {
        var knock = new Doorkeeper.Knock("localhost", length, streamed);

        assertThat(statusOf(new Doorkeeper(ConsoleAccess.LOCAL, true).refusalOf(knock)))
                .isEqualTo(refusal);
    }

    private static int statusOf(Optional<Refusal> refusal) {
        return refusal.map(each -> each.status().value()).orElse(0);
    }
}
