package io.pricemill.acceptance;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.acceptance.support.Operator;
import java.nio.file.Path;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FlightRecordingTest {

    @Test
    void aCommandSavesItsRecordingWhenItEnds(@TempDir Path folder) throws Exception {
        new Operator(folder)
                .with("PRICEMILL_JAVA_OPTS", "-XX:StartFlightRecording=filename=run.jfr")
                .types("--version")
                .exitsWith(0);

        assertThat(RecordingFile.readAllEvents(folder.resolve("run.jfr"))).isNotEmpty();
    }
}
