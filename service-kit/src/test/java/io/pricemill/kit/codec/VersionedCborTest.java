package io.pricemill.kit.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.github.luben.zstd.Zstd;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import tools.jackson.dataformat.cbor.CBORMapper;

class VersionedCborTest {
    private static final Note NOTE = new Note("a");

    record Note(String text) {}

    @Test
    void thisReleaseAndTheFirstReadEachOthersValues() {
        var first = new CBORMapper();

        assertThat(Binary.read(first.writeValueAsBytes(NOTE), Note.class)).isEqualTo(NOTE);
        assertThat(first.readValue(Binary.write(NOTE), Note.class)).isEqualTo(NOTE);
        assertThat(Binary.unpack(Binary.pack(NOTE), Note.class)).isEqualTo(NOTE);
    }

    @Test
    void aNewerVersionIsRefusedThoughItsFieldsWouldFit() {
        byte[] bytes = Binary.write(NOTE);
        assertThat(HexFormat.of().formatHex(bytes)).startsWith("da504d0001");
        bytes[4]++;

        assertThatThrownBy(() -> Binary.read(bytes, Note.class))
                .hasMessageContaining("version 2 of a Note needs a newer Pricemill");
        assertThatThrownBy(() -> PageParts.join(List.of(Zstd.compress(bytes))))
                .hasMessageContaining("version 2 of a Page needs a newer Pricemill");
    }
}
