package dev.weir.adapters.generator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.weir.Await;
import dev.weir.network.DurableTestBase;
import dev.weir.network.JournalException;
import dev.weir.network.Release;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class DurableGeneratorTest extends DurableTestBase {
    private static String generating(String settings) {
        return HEADER + """
                adapter feed: generator(values = "n: sequence", %s) emits Tick
                pojo sink: Sink
                feed -> sink
                """.formatted(settings);
    }

    private void awaitMore() {
        int before = delivered.size();
        Await.until(() -> delivered.size() > before + 5);
    }

    private void assertCountedOnce() {
        network.application.stop();
        assertThat(delivered("n"))
                .isEqualTo(LongStream.rangeClosed(1, delivered.size()).boxed().toList());
    }

    @Test
    void goesOnCountingAfterACrash() {
        network.deploy(generating("rate = 1000, count = 3"), "");
        Await.equal(delivered::size, 3);
        crash();
        Await.until(() -> network.node("feed").detail().contains("made 3 events"));
        network.deploy(generating("rate = 1000, count = 5"), "");
        Await.until(() -> network.node("feed").detail().contains("made 5 events"));

        assertCountedOnce();
        assertThat(delivered).hasSize(5);
    }

    @Test
    void aFailedDeploymentRepeatsNothingThatWasStillWaiting() {
        Release changed = network.compile(generating("rate = 2000"), "");
        network.deploy(generating("rate = 1000"), "");
        awaitMore();
        // Services are looked up when the deployment is under way, and before it stops the old generator.
        Release fillingTheDisk = new Release(changed.plan(), changed.classes(), changed.variables(), type -> {
            disk.capacity(disk.usedBytes());
            Await.until(() -> journal().refusal() != null);
            return changed.services().apply(type);
        });

        assertThatThrownBy(() -> network.deploy(fillingTheDisk)).isInstanceOf(JournalException.class);
        disk.capacity(Long.MAX_VALUE);
        awaitMore();

        assertCountedOnce();
    }
}
