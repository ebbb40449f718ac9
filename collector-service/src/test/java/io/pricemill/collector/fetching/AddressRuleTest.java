package io.pricemill.collector.fetching;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.HexFormat;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every address here is a literal, so nothing is looked up or connected to. */
class AddressRuleTest {

    @ParameterizedTest
    @ValueSource(
            strings = {
                "0.0.0.0",
                "10.1.2.3",
                "100.64.0.1",
                "100.127.255.255",
                "127.9.9.9",
                "169.254.0.1",
                "172.16.0.1",
                "172.31.255.255",
                "192.0.0.8",
                "192.168.1.1",
                "198.19.0.1",
                "224.0.0.1",
                "255.255.255.255",
                "::",
                "::1",
                "::10.0.0.1",
                "::ffff:10.0.0.1",
                "64:ff9b::10.0.0.1",
                "64:ff9b:1::1",
                "2001::1",
                "2001:db8::1",
                "2002:a00:1::",
                "fc00::1",
                "fd12::1",
                "fe80::1",
                "fec0::1",
                "ff02::1"
            })
    void specialAddressesAreNotPublic(String literal) throws UnknownHostException {
        assertThat(PublicAddresses.contains(InetAddress.getByName(literal))).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "9.255.255.255",
                "11.0.0.0",
                "100.63.255.255",
                "100.128.0.0",
                "172.15.255.255",
                "172.32.0.0",
                "223.255.255.255",
                "2001:200::1",
                "2a00::1",
                "64:ff9b::11.0.0.1"
            })
    void theirNeighboursAre(String literal) throws UnknownHostException {
        assertThat(PublicAddresses.contains(InetAddress.getByName(literal))).isTrue();
    }

    @Test
    void aMappedAddressIsJudgedByTheIpv4AddressInside() throws UnknownHostException {
        assertThat(PublicAddresses.contains(mapped("7f000001"))).isFalse();
        assertThat(PublicAddresses.contains(mapped("0b000001"))).isTrue();
    }

    @Test
    void onlyTheConfiguredHostMayResolveToAPrivateAddress() throws UnknownHostException {
        InetAddress inside = InetAddress.getByName("10.0.0.1");
        InetAddress outside = InetAddress.getByName("11.0.0.1");
        var rule = new AddressRule(Set.of("shop.example"));

        assertThat(rule.permitted("SHOP.example", inside)).containsExactly(inside);
        assertThat(rule.permitted("cdn.shop.example", inside, outside)).containsExactly(outside);
        assertThat(new AddressRule(Set.of("[fd00::1]")).permitted("fd00::1", inside))
                .containsExactly(inside);
    }

    private static InetAddress mapped(String ipv4Hex) throws UnknownHostException {
        return Inet6Address.getByAddress(null, HexFormat.of().parseHex("00".repeat(10) + "ffff" + ipv4Hex), 0);
    }
}
