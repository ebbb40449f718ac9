package io.pricemill.monitor.console;

import io.pricemill.kit.codec.Json;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** The routes speak the JSON of the events, and refuse a misspelt field. */
@Configuration(proxyBeanMethods = false)
class RouteJson {

    @Bean
    JsonMapper routeMapper() {
        return Json.MAPPER
                .rebuild()
                .enable(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .build();
    }
}
