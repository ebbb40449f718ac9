package io.pricemill.monitor.console;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.WatchForm;
import io.pricemill.monitor.prices.ListedWatch;
import io.pricemill.monitor.prices.WatchDesk;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The routes about price watches. */
@RestController
@RequestMapping("/api/watches")
class WatchRoutes {
    private final WatchDesk desk;

    record WatchList(List<ListedWatch> watches) {}

    record Named(@Nullable String name) {}

    record Changed(String message, ListedWatch watch) {}

    WatchRoutes(WatchDesk desk) {
        this.desk = desk;
    }

    @GetMapping
    WatchList list() {
        return new WatchList(desk.list());
    }

    @PostMapping
    Changed add(@RequestBody WatchForm form) {
        ListedWatch watch = desk.add(form);
        return new Changed("Added the watch " + watch.name() + ".", watch);
    }

    @PostMapping("/remove")
    Changed remove(@RequestBody Named named) {
        if (named.name() == null) {
            throw new UsageException("The body needs the watch's \"name\".");
        }
        ListedWatch watch = desk.remove(named.name());
        return new Changed("Removed the watch " + watch.name() + ".", watch);
    }
}
