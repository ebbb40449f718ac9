package io.pricemill.kit.sql;

import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.pricemill.model.OperatorException;
import org.junit.jupiter.api.Test;

class ServerVersionTest {

    @Test
    void anOlderServerIsRefusedByItsNumber() {
        assertThatThrownBy(() -> ServerVersion.requireRecent(13))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining("runs PostgreSQL 13, and Pricemill needs 14 or later");
        assertThatCode(() -> ServerVersion.requireRecent(14)).doesNotThrowAnyException();
    }
}
