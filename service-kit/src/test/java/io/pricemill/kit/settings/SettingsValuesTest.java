package io.pricemill.kit.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SettingsValuesTest {
    @ParameterizedTest
    @CsvSource({"0,0", "0s,0", "100ms,100", "1.5s,1500", "2 s,2000", "2S,2000", "5m,300000", "1m30s,90000", "1h,3600000"
    })
    void aDurationIsANumberAndAUnit(String text, long millis) {
        assertThat(Durations.between("0s", "1h").apply(text)).hasMillis(millis);
    }

    @ParameterizedTest
    @CsvSource({"0.8,0.8", ".80,0.8", "80%,0.8", "80 %,0.8", "0,0", "1,1", "100%,1"})
    void aShareIsAFractionOrAPercentage(String text, String share) {
        assertThat(Numbers.share(text)).hasToString(share);
    }

    @ParameterizedTest
    @CsvSource({
        "HTTPS://Shop.Example/Path?q=1#top, https://shop.example/Path?q=1",
        "https://bücher.example/é, https://xn--bcher-kva.example/%C3%A9",
        "http://[::1]:8080/a%20b, http://[::1]:8080/a%20b"
    })
    void aWebAddressBecomesAscii(String text, String address) {
        assertThat(Addresses.web(text)).hasToString(address);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "shop.example",
                "ftp://shop.example",
                "https://",
                "https:///path",
                "https://me:pw@shop.example",
                "https://shop.example:99999",
                "https://shop example",
                "https://shop.example/a b",
                "https://faß.example"
            })
    void anythingElseIsNoWebAddress(String text) {
        assertThatThrownBy(() -> Addresses.web(text)).isInstanceOf(BadValue.class);
    }

    @ParameterizedTest
    @CsvSource({
        "ops@example.com, mailto:ops@example.com",
        "MAILTO:a+b@bücher.example, mailto:a+b@xn--bcher-kva.example",
        "https://example.com/(bot), https://example.com/%28bot%29"
    })
    void aContactIsMadeSafeForAHeader(String text, String contact) {
        assertThat(Addresses.contact(text)).isEqualTo(contact);
    }

    @ParameterizedTest
    @ValueSource(strings = {"me", "mailto:", "a@example.com\r\nX-Evil: 1", "https://example.com/\r\nX-Evil: 1"})
    void anythingElseIsNoContact(String text) {
        assertThatThrownBy(() -> Addresses.contact(text)).isInstanceOf(BadValue.class);
    }
}
