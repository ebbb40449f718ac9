package io.pricemill.publisher.preview;

import io.pricemill.kit.runtime.Installation;
import java.util.List;
import java.util.Map;
import org.springframework.boot.web.server.ConfigurableWebServerFactory;
import org.springframework.boot.web.server.WebServerFactoryCustomizer;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.springframework.web.HttpRequestHandler;
import org.springframework.web.servlet.handler.SimpleUrlHandlerMapping;

/** The site on the publisher's own port, at every path that the actuator leaves. */
@Configuration(proxyBeanMethods = false)
class Preview {
    @Bean
    SimpleUrlHandlerMapping siteMapping(Installation installation) {
        List<Mount> mounts = Mount.allOf(installation.settings());
        HttpRequestHandler site = new SiteServlet(installation.siteFolder(), mounts)::service;
        return new SimpleUrlHandlerMapping(Map.of("/**", site));
    }

    @Bean
    WebServerFactoryCustomizer<ConfigurableWebServerFactory> siteCompression() {
        return server -> server.setCompression(SiteServlet.compression());
    }
}
