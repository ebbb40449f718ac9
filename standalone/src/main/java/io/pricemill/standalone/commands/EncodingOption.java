package io.pricemill.standalone.commands;

import io.pricemill.kit.runtime.UsageException;
import io.pricemill.platforms.reading.Encodings;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** {@code --encoding}, for the commands that read a saved file. */
final class EncodingOption {
    @Option(names = "--encoding", paramLabel = "E", description = "The file's encoding, such as cp949 or windows-1252.")
    private @Nullable String label;

    @Nullable
    String name() {
        return label == null ? null : charset().name();
    }

    /** UTF-8 unless another is named. */
    Charset charset() {
        if (label == null) {
            return StandardCharsets.UTF_8;
        }
        return Encodings.named(label)
                .orElseThrow(
                        () -> new UsageException("--encoding must name an encoding, such as cp949 or windows-1252."));
    }
}
