package io.pricemill.simulator.demo;

import io.pricemill.simulator.http.Binding;
import java.time.Duration;

/** The demo's shops as a program of their own, for docker compose. They run until the process is stopped. */
public final class DemoShops {
    private static final Duration MARKET_DAY = Duration.ofHours(1);
    private static final int BAD_USAGE = 2;

    private DemoShops() {}

    public static void main(String[] args) throws InterruptedException {
        if (args.length != 3 || !args[2].matches("\\d{1,5}")) {
            System.err.println("Give the address to listen on, the host name for links, and the first of four ports.");
            System.exit(BAD_USAGE);
        }
        var market = new DemoMarket(new Binding(args[0], args[1], Integer.parseInt(args[2])));
        market.shops().forEach(shop -> System.out.println(shop.id() + " " + shop.url()));
        for (int day = 1; day <= DemoMarket.LAST_DAY; day++) {
            Thread.sleep(MARKET_DAY.toMillis());
            market.showDay(day);
        }
    }
}
