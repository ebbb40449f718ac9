package io.pricemill.monitor.console;

import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RequestBody;
import org.springframework.web.bind.annotation.RequestMapping;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.ResponseStatus;
import org.springframework.web.bind.annotation.RestController;
import org.springframework.web.bind.annotation.RestControllerAdvice;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.http.HttpStatus;
import org.springframework.security.web.csrf.CsrfToken;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;

import org.springframework.core.io.Resource;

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
