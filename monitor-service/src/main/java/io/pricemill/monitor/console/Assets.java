package io.pricemill.monitor.console;

import org.springframework.core.io.ClassPathResource;
import org.springframework.core.io.Resource;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The console's script and style. */
@RestController
class Assets {

    @GetMapping(path = "/console.js", produces = "text/javascript")
    Resource script() {
        return new ClassPathResource(Templates.FOLDER + "console.js");
    }

    @GetMapping(path = "/console.css", produces = "text/css")
    Resource style() {
        return new ClassPathResource(Templates.FOLDER + "console.css");
    }
}
