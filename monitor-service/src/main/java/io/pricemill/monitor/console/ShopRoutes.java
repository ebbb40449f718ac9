package io.pricemill.monitor.console;

import io.pricemill.kit.settings.LiveSettings;
import io.pricemill.kit.settings.ShopSettings;
import io.pricemill.monitor.runs.Controls;
import io.pricemill.monitor.status.Hold;
import io.pricemill.monitor.status.ShopStatus;
import io.pricemill.monitor.status.StatusReader;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RestController;

/** The routes about shops and their runs. */
@RestController
@RequestMapping("/api/shops/{shop}")
class ShopRoutes {
    private final StatusReader reader;
    private final Controls controls;
    private final LiveSettings settings;

    ShopRoutes(StatusReader reader, Controls controls, LiveSettings settings) {
        this.reader = reader;
        this.controls = controls;
        this.settings = settings;
    }

    @GetMapping
    ShopStatus shop(@PathVariable String shop) {
        return reader.shop(shop).orElseThrow(() -> NotFound.shop(shop));
    }

    @GetMapping("/runs/{run}/hold")
    Hold hold(@PathVariable String shop, @PathVariable long run) {
        return reader.hold(configured(shop), run)
                .orElseThrow(() -> new NotFound("%s has no run %s that was held.".formatted(shop, run)));
    }

    @PostMapping("/crawl")
    Controls.Done crawl(@PathVariable String shop) {
        return controls.crawl(settingsOf(shop));
    }

    @PostMapping("/pause")
    Controls.Done pause(@PathVariable String shop) {
        return controls.pause(configured(shop));
    }

    @PostMapping("/resume")
    Controls.Done resume(@PathVariable String shop) {
        return controls.resume(configured(shop));
    }

    @PostMapping("/runs/{run}/accept")
    Controls.Done accept(@PathVariable String shop, @PathVariable long run) {
        return controls.accept(configured(shop), run);
    }

    @PostMapping("/runs/{run}/dismiss")
    Controls.Done dismiss(@PathVariable String shop, @PathVariable long run) {
        return controls.dismiss(configured(shop), run);
    }

    private String configured(String shop) {
        return settingsOf(shop).id();
    }

    private ShopSettings settingsOf(String shop) {
        return settings.shop(shop).orElseThrow(() -> NotFound.shop(shop));
    }
}
