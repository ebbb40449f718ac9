package io.pricemill.kit.runtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class CodeFingerprintTest {

    @Test
    void eachPackageCounts() {
        assertThat(CodeFingerprint.of("kit/codec")).isNotEqualTo(CodeFingerprint.of("kit/codec", "model/offers"));
    }

    @Test
    void aPackageThatIsNotThereIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CodeFingerprint.of("kit/codec", "kit/moved"))
                .withMessageContaining("kit/moved");
    }
}
