package io.pricemill.monitor.console;

import io.pricemill.kit.runtime.Installation;
import io.pricemill.monitor.console.Templates.Page;
import io.pricemill.monitor.jobs.Parked;
import io.pricemill.monitor.review.CorrectionRequest;
import io.pricemill.monitor.status.Hold;
import io.pricemill.monitor.status.ShopStatus;
import io.pricemill.monitor.status.StatusReader;
import io.pricemill.monitor.watch.InstanceStatus;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.security.web.csrf.CsrfToken;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;

/** The pages. Each shows what the JSON routes give. */
@RestController
@RequestMapping(produces = "text/html;charset=UTF-8")
class Pages {
    private final Templates templates;
    private final StatusReader reader;
    private final ShopRoutes shops;
    private final SystemRoutes system;
    private final ReviewRoutes review;
    private final WatchRoutes watches;
    private final Installation installation;

    private record ShopFacts(
            ShopStatus shop, Bars chart, @Nullable Hold hold, boolean scheduled) {}

    private record SystemFacts(List<InstanceStatus> instances, Parked.Listing parked) {}

    Pages(
            Templates templates,
            StatusReader reader,
            ShopRoutes shops,
            SystemRoutes system,
            ReviewRoutes review,
            WatchRoutes watches,
            Installation installation) {
        this.templates = templates;
        this.reader = reader;
        this.shops = shops;
        this.system = system;
        this.review = review;
        this.watches = watches;
        this.installation = installation;
    }

    @GetMapping("/")
    String overview(@RequestParam(defaultValue = "0") int offset, CsrfToken token) {
        var facts = new OverviewFacts(
                installation.settings().site().title(), system.status(), isScheduled(), Math.max(offset, 0));
        return templates.render(new Page(Tab.OVERVIEW, facts, Page.LIVE), token);
    }

    @GetMapping("/shops/{id}")
    String shop(@PathVariable String id, CsrfToken token) {
        ShopStatus shop = shops.shop(id);
        var facts =
                new ShopFacts(shop, Bars.of(shop.runs()), reader.waitingHold(id).orElse(null), isScheduled());
        return templates.render(new Page(Tab.OVERVIEW, id, "shop", facts, Page.LIVE), token);
    }

    @GetMapping("/shops/{id}/runs/{run}")
    String heldRun(@PathVariable String id, @PathVariable long run, CsrfToken token) {
        String title = "Run " + run + " of " + id;
        return templates.render(new Page(Tab.OVERVIEW, title, "run", shops.hold(id, run), Page.LIVE), token);
    }

    @GetMapping("/jobs")
    String jobs(CsrfToken token) {
        return templates.render(new Page(Tab.JOBS, system.jobs(), Page.LIVE), token);
    }

    @GetMapping("/incidents")
    String incidents(CsrfToken token) {
        return templates.render(new Page(Tab.INCIDENTS, system.incidents(), Page.LIVE), token);
    }

    @GetMapping("/review")
    String review(
            @RequestParam(defaultValue = "") String search,
            @RequestParam(defaultValue = "0") int offset,
            CsrfToken token) {
        // Read first: if none is pending, the rest of the page has every answer in it.
        List<CorrectionRequest> corrections = review.corrections().corrections();
        var facts = search.isBlank()
                ? new ReviewFacts(review.doubts(offset), null, List.of(), corrections)
                : new ReviewFacts(null, search, review.products(search).products(), corrections);
        return templates.render(new Page(Tab.REVIEW, facts, facts.awaitsMatcher() ? Page.LIVE : Page.SLOW), token);
    }

    @GetMapping("/watches")
    String watches(CsrfToken token) {
        return templates.render(new Page(Tab.WATCHES, watches.list(), Page.SLOW), token);
    }

    @GetMapping("/system")
    String system(CsrfToken token) {
        var facts = new SystemFacts(system.instances().instances(), system.parked());
        return templates.render(new Page(Tab.SYSTEM, facts, Page.LIVE), token);
    }

    private boolean isScheduled() {
        return installation.mode() == Installation.Mode.SCHEDULED;
    }
}
