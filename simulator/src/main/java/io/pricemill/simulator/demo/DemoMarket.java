package io.pricemill.simulator.demo;

import io.pricemill.simulator.http.Binding;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.shops.SimulatedShop;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/** Four running perfume shops with overlapping ranges. They open on day 0, and each day always looks the same. */
public final class DemoMarket implements AutoCloseable {
    public static final int LAST_DAY = 56;

    /** A shop's entry for the configuration. */
    public record Shop(String id, String platform, URI url) {}

    private record Stall(Retailer retailer, String platform, SimulatedShop shop) {}

    private final Stall blockable;
    private final List<Stall> stalls;

    public DemoMarket() {
        this(Binding.LOOPBACK);
    }

    /** The shops take this port and the next three. */
    DemoMarket(Binding first) {
        SimulatedShop alder = Bottles.shownBy(SimulatedShop.shopify(List.of(), first));
        SimulatedShop birch =
                Bottles.shownBy(SimulatedShop.shopify(List.of(), first.plus(1)).pageSizes(40, 45));
        SimulatedShop cedar =
                SimulatedShop.wooCommerce(List.of(), first.plus(2)).currency("EUR");
        SimulatedShop damson = SimulatedShop.sitemap(List.of(), first.plus(3));
        blockable = new Stall(Retailer.BIRCH, "shopify", birch);
        stalls = List.of(
                new Stall(Retailer.ALDER, "shopify", alder),
                blockable,
                new Stall(Retailer.CEDAR, "woocommerce", cedar),
                new Stall(Retailer.DAMSON, "sitemap", damson));
        showDay(0);
    }

    public List<Shop> shops() {
        return stalls.stream()
                .map(stall -> new Shop(
                        stall.retailer().id(), stall.platform(), stall.shop().url()))
                .toList();
    }

    /** Sets every shop's range, prices and stock to those of a day from 0 to {@link #LAST_DAY}. */
    public void showDay(int day) {
        if (day < 0 || day > LAST_DAY) {
            throw new IllegalArgumentException("The demo has days 0 to " + LAST_DAY + ", not " + day);
        }
        stalls.forEach(stall -> stall.shop().stock(stall.retailer().catalogue(day)));
    }

    /** Makes one shop refuse its list from the second page on, and returns that shop's id. */
    public String block() {
        Response refusal = Response.html(403, "<h1>Access denied</h1>");
        blockable
                .shop()
                .intercept(request -> request.number("page").orElse(1) > 1 ? Optional.of(refusal) : Optional.empty());
        return blockable.retailer().id();
    }

    @Override
    public void close() {
        stalls.forEach(stall -> stall.shop().close());
    }
}
