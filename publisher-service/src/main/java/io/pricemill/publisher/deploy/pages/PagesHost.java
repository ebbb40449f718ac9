package io.pricemill.publisher.deploy.pages;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.kit.settings.DeploySettings;
import io.pricemill.publisher.deploy.Host;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A Cloudflare Pages project. Its site stays as it is until every file has arrived. */
public final class PagesHost implements Host {
    private static final Logger LOG = LoggerFactory.getLogger(PagesHost.class);
    private static final Duration PATIENCE_AT_START = Duration.ofSeconds(10);
    private static final Duration PATIENCE_FOR_A_CALL = Duration.ofMinutes(3);

    private final DeploySettings.Cloudflare settings;

    public PagesHost(DeploySettings.Cloudflare settings) {
        this.settings = settings;
    }

    @Override
    public void upload(String build, Path folder) throws IOException, InterruptedException {
        List<Asset> assets = Asset.allIn(folder);
        var api = new PagesApi(settings, Collections.min(List.of(PATIENCE_FOR_A_CALL, settings.timeout())));
        var retries = new Retries(settings.retryWaits(), settings.timeout());
        int uploaded = new AssetStore(api, retries).fill(assets);
        LOG.info("Build {}: uploaded {} of {} files to Cloudflare Pages", build, uploaded, assets.size());
        Deployment.create(api, retries, folder, assets).awaitSuccess();
    }

    /** It asks for an upload token, since reading the project would not show that the token may write. */
    @Override
    public Optional<String> tryCredentials() {
        try {
            new PagesApi(settings, PATIENCE_AT_START).uploadToken();
            return Optional.empty();
        } catch (CallFailed failure) {
            String explanation = failure.explain("allow an upload");
            if (failure.kind().blamesTheConfiguration()) {
                throw new UsageException(explanation);
            }
            return Optional.of(explanation);
        }
    }
}
