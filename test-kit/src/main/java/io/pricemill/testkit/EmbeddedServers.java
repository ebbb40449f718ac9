package io.pricemill.testkit;

import io.pricemill.embedded.EmbeddedBroker;
import io.pricemill.embedded.EmbeddedDatabase;
import io.pricemill.model.servers.BrokerAddress;
import io.pricemill.model.servers.DatabaseAddress;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** The product's own servers, in temporary folders. */
final class EmbeddedServers implements Servers {
    @Override
    public DatabaseAddress startDatabase() {
        Path folder = temporaryFolder("pricemill-test-database");
        EmbeddedDatabase database = EmbeddedDatabase.start(folder);
        removeAtExit(database::close, folder);
        return database.address();
    }

    @Override
    public BrokerAddress startBroker() {
        Path folder = temporaryFolder("pricemill-test-broker");
        EmbeddedBroker broker = EmbeddedBroker.start(folder);
        removeAtExit(broker::close, folder);
        return broker.address();
    }

    private static Path temporaryFolder(String prefix) {
        try {
            return Files.createTempDirectory(prefix);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void removeAtExit(Runnable stop, Path folder) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            stop.run();
            FileUtils.deleteQuietly(folder.toFile());
        }));
    }
}
