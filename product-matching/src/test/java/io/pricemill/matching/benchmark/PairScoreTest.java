package io.pricemill.matching.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PairScoreTest {
    @Test
    void onlyPairsFromDifferentShopsCount(@TempDir Path folder) throws IOException {
        Path truth = Files.writeString(folder.resolve("truth.csv"), """
                shop,id,product
                alder,1,7
                alder,2,8
                birch,1,7
                cedar,1,7
                """);
        Path output = Files.writeString(folder.resolve("output.csv"), """
                shop,id,product
                alder,1,p1
                alder,2,p1
                birch,1,p1
                cedar,1,p2
                """);

        assertThat(PairScore.of(output, truth)).isEqualTo(new PairScore(2, 3, 1));
    }
}
