package dev.weir.flink.shuffle;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class KeysTest {
    /** Its own hash would differ from one JVM to the next. */
    public record Shift(DayOfWeek day, int number) {}

    private static int groupOf(Object value) {
        return Keys.groupOf(List.of(value), 32_768);
    }

    @Test
    void equalNumbersShareAGroupWhateverTheirTypes() {
        assertThat(Stream.of(7, 7L, 7.0f, new BigDecimal("7.00")).map(KeysTest::groupOf))
                .containsOnly(groupOf(7.0));
        assertThat(groupOf(-0.0)).isEqualTo(groupOf(0));
    }

    @Test
    void groupsAreThoseThatSavepointsHave() {
        assertThat(Stream.of(
                                "IBM",
                                42,
                                true,
                                DayOfWeek.MONDAY,
                                LocalDate.of(2026, 1, 31),
                                new Shift(DayOfWeek.FRIDAY, 2))
                        .map(KeysTest::groupOf))
                .containsExactly(1124, 12006, 11725, 7006, 13897, 27495);
    }
}
