package io.pricemill.publisher.preview;

import io.pricemill.kit.runtime.Installation;
import java.nio.file.Path;
import org.springframework.core.io.FileSystemResource;
import org.springframework.http.CacheControl;
import org.springframework.stereotype.Component;
import org.springframework.web.servlet.config.annotation.ResourceHandlerRegistry;
import org.springframework.web.servlet.config.annotation.ViewControllerRegistry;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/** The local preview. It follows the site's link at each request, so it shows a new build at once. */
@Component
class Preview implements WebMvcConfigurer {
    private final Path site;

    Preview(Installation installation) {
        site = installation.siteFolder().toAbsolutePath();
    }

    @Override
    public void addResourceHandlers(ResourceHandlerRegistry registry) {
        registry.addResourceHandler("/**")
                .addResourceLocations(new FileSystemResource(site + "/"))
                .setCacheControl(CacheControl.noCache())
                // Two builds can fall in one second.
                .setUseLastModified(false);
    }

    @Override
    public void addViewControllers(ViewControllerRegistry registry) {
        registry.addViewController("/").setViewName("forward:/index.html");
    }
}
