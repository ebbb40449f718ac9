package io.pricemill.kit.codec;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.model.Service;
import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.springframework.core.io.ClassPathResource;
import tools.jackson.databind.JsonNode;

/** The samples are what users have stored. Add to them; never edit one. */
class StoredEventsTest {

    static List<JsonNode> samples() throws IOException {
        return new ClassPathResource("stored-events.jsonl")
                .getContentAsString(UTF_8)
                .lines()
                .map(Json.MAPPER::readTree)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("samples")
    void aStoredEventOpensWholeAfterTravellingInItsEnvelope(JsonNode sample) {
        var sent = new Envelope(
                UUID.randomUUID(),
                sample.get("type").asString(),
                sample.get("version").asInt(),
                Service.MONITOR,
                "site",
                1,
                Instant.EPOCH);
        byte[] record = sent.wrap(sample.get("data").toString());

        assertThat(Envelope.of(record)).isEqualTo(sent);
        assertThat(Json.MAPPER.readTree(Json.MAPPER.writeValueAsString(sent.unwrap(record))))
                .isEqualTo(sample.get("data"));
    }

    @Test
    void anEnvelopeIsReadWhateverTheOrderOfItsFields() {
        var sent = new Envelope(UUID.randomUUID(), "a-type", 1, Service.MONITOR, "site", 7, Instant.EPOCH);
        String dataFirst = "{\"data\":{\"type\":\"inner\"},\"later\":[1],"
                + Json.MAPPER.writeValueAsString(sent).substring(1);

        assertThat(Envelope.of(dataFirst.getBytes(UTF_8))).isEqualTo(sent);
    }

    @Test
    void everyEventHasASample() throws IOException {
        assertThat(samples().stream()
                        .<Class<?>>map(sample -> EventTypes.find(
                                sample.get("type").asString(),
                                sample.get("version").asInt())))
                .containsAll(EventTypes.all());
    }
}
