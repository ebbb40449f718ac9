package io.pricemill.standalone.hosting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OldLogsTest {
    @Test
    void theNewestThreeStayBesideTheLogWhateverItsFolderIsCalled(@TempDir Path scratch) throws IOException {
        Path folder = Files.createDirectory(scratch.resolve("prices (50%d off)"));
        Path log = folder.resolve("pricemill.log");

        for (String text : List.of("first", "second", "third", "fourth")) {
            Files.writeString(log, text);
            new OldLogs(log).rollover();
        }

        assertThat(folder.toFile().list()).hasSize(3);
        assertThat(folder.resolve("pricemill.log.1")).hasContent("fourth");
        assertThat(folder.resolve("pricemill.log.3")).hasContent("second");
    }
}
