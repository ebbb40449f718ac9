package io.pricemill.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.opentest4j.AssertionFailedError;
import org.opentest4j.TestAbortedException;

class SharedTest {
    @TempDir
    Path folder;

    @Test
    void aFileThatExistsIsReturned() {
        assertThat(Shared.existing(folder, true)).isEqualTo(folder);
    }

    @Test
    void aMissingFileSkipsTheTestAndSaysSo() {
        assertThatThrownBy(() -> Shared.existing(folder.resolve("absent.json"), false))
                .isInstanceOf(TestAbortedException.class)
                .hasMessageContainingAll("Skipped", "absent.json");
    }

    @Test
    void aMissingFileFailsTheTestInCi() {
        assertThatThrownBy(() -> Shared.existing(folder.resolve("absent.json"), true))
                .isInstanceOf(AssertionFailedError.class);
    }
}
