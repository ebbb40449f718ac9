package io.pricemill.acceptance.faults.market;

import io.pricemill.simulator.http.Request;
import io.pricemill.simulator.http.Response;
import io.pricemill.simulator.http.Response.Delivery;
import io.pricemill.simulator.shops.Item;
import io.pricemill.simulator.shops.SimulatedShop;
import java.util.List;
import java.util.Optional;

/** A Shopify shop, whose list pages are where its mischief happens. */
public final class ListingShop extends ChangingShop {
    private static final int ITEMS = 48;
    private static final int PAGE_SIZE = 20;
    private static final int THROTTLED_REQUESTS = 2;
    private static final Response SOME_PAGE = Response.json(200, "{\"products\":[{\"id\":1,\"title\":\"Item 1\"}]}");

    ListingShop(String id, long seed) {
        super(
                id,
                SimulatedShop.shopify(List.of()).pageSizes(PAGE_SIZE, PAGE_SIZE, PAGE_SIZE),
                new Shelves(ITEMS, seed));
    }

    @Override
    public Trap lay(Mischief mischief) {
        return super.lay(mischief);
    }

    @Override
    Optional<Response> meet(Request request, Session session) {
        if (!request.path().endsWith("/products.json")) {
            return Optional.empty();
        }
        int before = (request.number("page").orElse(1) - 1) * PAGE_SIZE;
        Optional<Response> refusal = refusal(session, before);
        if (refusal.isPresent()) {
            session.refusals.incrementAndGet();
            session.trap.spring();
            return refusal;
        }
        session.catalogue.stream().skip(before).limit(PAGE_SIZE).forEach(session.served::add);
        if (before >= session.catalogue.size()) {
            end(session);
        }
        return Optional.empty();
    }

    /** {@code before} counts the listings on earlier pages. */
    private Optional<Response> refusal(Session session, int before) {
        int refusals = session.refusals.get();
        return switch (session.trap.mischief()) {
            case THROTTLE ->
                Optional.of(Response.status(429).withHeader("Retry-After", "1"))
                        .filter(due -> before > 0 && refusals < THROTTLED_REQUESTS);
            case STALL -> Optional.of(SOME_PAGE.delivered(Delivery.STALLED)).filter(due -> before > 0);
            case CUT_OFF_EARLY ->
                Optional.of(SOME_PAGE.delivered(Delivery.BROKEN)).filter(due -> before > 0);
            case CUT_OFF_LATE -> Optional.of(Response.status(403)).filter(due -> before >= shelves.alwaysThere());
            default -> Optional.empty();
        };
    }

    private static void end(Session session) {
        session.complete = true;
        session.trap.spring();
        if (session.trap.mischief() == Mischief.HOLD_LAST_ANSWER) {
            session.trap.awaitClosing();
        }
    }

    @Override
    String platform() {
        return "shopify";
    }

    @Override
    String offerId(Item item) {
        return String.valueOf(item.variants().get(0).id());
    }
}
