package dev.weir.adapters.mqtt;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubscriptionsTest {
    private static final List<String> FILTERS = List.of("plant/+/température", "$share/desk/alarms/#");

    private final List<String> errors = new ArrayList<>();

    @TempDir
    private Path folder;

    @Test
    void theFirstFormatOpensAndIsWrittenTheSame() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/mqtt/format-1.mqtt")) {
            byte[] fixture = in.readAllBytes();
            Path file = Files.write(folder.resolve("in.mqtt"), fixture);

            assertThat(new Subscriptions(file, List.of("other"), errors::add).outdated())
                    .isEqualTo(FILTERS);
            new Subscriptions(file, FILTERS, errors::add).save();

            assertThat(file).hasBinaryContent(fixture);
            assertThat(errors).isEmpty();
        }
    }

    @Test
    void aLaterFormatIsReported() throws IOException {
        Path file = Files.writeString(folder.resolve("in.mqtt"), "weir-mqtt 2\nold\n");

        assertThat(new Subscriptions(file, FILTERS, errors::add).outdated()).isEmpty();
        assertThat(errors).singleElement().asString().contains(file + " (it is damaged, or from a later release)");
    }
}
