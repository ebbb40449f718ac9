package io.pricemill.publisher.images;

import static org.assertj.core.api.Assertions.assertThat;

import io.pricemill.kit.settings.ImageSettings;
import io.pricemill.model.events.JobEnded;
import io.pricemill.model.jobs.Activity;
import java.awt.Color;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ImageJobTest extends ImageFixture {
    @Test
    void imagesAreOneJobFromTheFirstOrderToTheLastAnswer() {
        start(new ImageSettings.Folder(data.resolve("images")));
        var job = new ImageJob(planner, () -> storing.census(settings), log, clock);
        job.run();
        assertThat(job.activity()).isEmpty();

        release("https://alder.example/red.png", "https://alder.example/blue.png");
        job.run();
        store("https://alder.example/red.png", Color.RED);
        clock.advance(Duration.ofMinutes(1));
        job.run();
        Activity halfway = job.activity().orElseThrow();
        assertThat(halfway).returns(1, Activity::done).returns(2, Activity::total);

        store("https://alder.example/blue.png", Color.BLUE);
        job.run();
        job.run();

        assertThat(job.activity()).isEmpty();
        assertThat(log.read("jobs", JobEnded.class))
                .containsExactly(new JobEnded(halfway.job(), clock.instant(), false, "2 stored, 0 skipped, 0 waiting"));
    }
}
