package io.pricemill.collector.fetching;

import java.math.BigInteger;
import java.net.InetAddress;
import java.net.UnknownHostException;
import java.util.Arrays;
import java.util.List;

/** Tells addresses on the public internet from all others. */
final class PublicAddresses {
    private static final int IPV4_BYTES = 4;
    private static final List<Block> SPECIAL_IPV4 = List.of(
            Block.of("0.0.0.0", 8), // this network
            Block.of("10.0.0.0", 8), // private
            Block.of("100.64.0.0", 10), // carrier-grade NAT
            Block.of("127.0.0.0", 8), // loopback
            Block.of("169.254.0.0", 16), // link-local
            Block.of("172.16.0.0", 12), // private
            Block.of("192.0.0.0", 24), // protocol assignments
            Block.of("192.0.2.0", 24), // documentation
            Block.of("192.88.99.0", 24), // 6to4 relays
            Block.of("192.168.0.0", 16), // private
            Block.of("198.18.0.0", 15), // benchmarks
            Block.of("198.51.100.0", 24), // documentation
            Block.of("203.0.113.0", 24), // documentation
            Block.of("224.0.0.0", 3)); // multicast, reserved and broadcast

    // Loopback, link-local, unique-local and multicast all lie outside global unicast.
    private static final Block GLOBAL_IPV6 = Block.of("2000::", 3);
    private static final List<Block> SPECIAL_IPV6 = List.of(
            Block.of("2001::", 23), // protocol assignments, Teredo among them
            Block.of("2001:db8::", 32), // documentation
            Block.of("2002::", 16), // 6to4
            Block.of("3fff::", 20)); // documentation
    private static final List<Block> ENDING_IN_IPV4 = List.of(
            new Block(BigInteger.valueOf(0xffff), 96), // mapped; its literal would be read as IPv4
            Block.of("64:ff9b::", 96)); // NAT64

    private PublicAddresses() {}

    static boolean contains(InetAddress address) {
        return isPublic(address.getAddress());
    }

    private static boolean isPublic(byte[] address) {
        if (address.length == IPV4_BYTES) {
            return !inAny(SPECIAL_IPV4, address);
        }
        if (inAny(ENDING_IN_IPV4, address)) {
            return isPublic(Arrays.copyOfRange(address, address.length - IPV4_BYTES, address.length));
        }
        return GLOBAL_IPV6.contains(address) && !inAny(SPECIAL_IPV6, address);
    }

    private static boolean inAny(List<Block> blocks, byte[] address) {
        return blocks.stream().anyMatch(block -> block.contains(address));
    }

    private record Block(BigInteger prefix, int bits) {

        static Block of(String literal, int bits) {
            try {
                return new Block(firstBits(InetAddress.getAllByName(literal)[0].getAddress(), bits), bits);
            } catch (UnknownHostException e) {
                throw new IllegalArgumentException("Not an IP address: " + literal, e);
            }
        }

        boolean contains(byte[] address) {
            return firstBits(address, bits).equals(prefix);
        }

        private static BigInteger firstBits(byte[] address, int bits) {
            return new BigInteger(1, address).shiftRight(address.length * Byte.SIZE - bits);
        }
    }
}
