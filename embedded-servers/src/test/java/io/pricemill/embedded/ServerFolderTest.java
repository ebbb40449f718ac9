package io.pricemill.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.OperatorException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class ServerFolderTest {
    @TempDir
    Path scratch;

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void onlyTheOwnerMayEnter() throws IOException {
        Path root = ServerFolder.open(scratch.resolve("new/server"), "").root();

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(root)))
                .isEqualTo("rwx------");
    }

    @Test
    void eachFolderKeepsAPasswordOfItsOwn() throws IOException {
        String password = ServerFolder.open(scratch.resolve("one"), "").password();

        assertThat(ServerFolder.open(scratch.resolve("one"), "").password()).isEqualTo(password);
        assertThat(ServerFolder.open(scratch.resolve("two"), "").password()).isNotEqualTo(password);
    }

    @Test
    void aPartLeftHalfMadeIsMadeAgainAndAFinishedOneNever() throws IOException {
        ServerFolder folder = ServerFolder.open(scratch, "");
        assertThatThrownBy(() -> folder.once("part", draft -> {
                    Files.writeString(draft, "half");
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(IOException.class);

        folder.once("part", draft -> Files.writeString(Files.createFile(draft), "whole"));

        assertThat(folder.once("part", draft -> Files.writeString(draft, "again")))
                .hasContent("whole");
    }

    @Test
    void aPathThatAServerWouldMisreadIsRefused() {
        assertThatThrownBy(() -> EmbeddedDatabase.start(scratch.resolve("$HOME")))
                .hasMessageContaining("character $");
        assertThatThrownBy(() -> EmbeddedBroker.start(scratch.resolve("a,b"))).hasMessageContaining("character ,");
    }

    @Test
    void aFileInPlaceOfTheFolderIsReported() throws IOException {
        Path file = Files.createFile(scratch.resolve("file"));

        assertThatThrownBy(() -> EmbeddedDatabase.start(file))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll(file.toString(), "--data");
    }
}
