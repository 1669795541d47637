package dev.weir.formats.read;

import static java.time.ZoneOffset.UTC;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.util.List;
import org.junit.jupiter.api.Test;

class TimesTest {
    @Test
    void aDistanceBackCanBeTypedInSeveralWays() {
        for (String text : List.of("90min", "-1h30m", " 1.5 Hours ago", "now-90m", "now - 5400s")) {
            assertThat(Times.momentMs(text, UTC)).as(text).hasValue(-5_400_000);
        }
        assertThat(Times.momentMs("start", UTC)).hasValue(0);
        assertThat(Times.momentMs("Now", UTC)).hasValue(Long.MAX_VALUE);
    }

    @Test
    void aTimeIsInTheZoneUnlessItHasAnOffset() {
        ZoneId berlin = ZoneId.of("Europe/Berlin");
        long timeMs = Instant.parse("2026-01-31T17:00:00Z").toEpochMilli();
        for (String text :
                List.of("2026-01-31T18:00", "2026-01-31 18:00:00", "2026-01-31T17:00:00.000Z", "" + timeMs)) {
            assertThat(Times.momentMs(text, berlin)).as(text).hasValue(timeMs);
        }
        assertThat(Times.momentMs("1950-01-01", UTC)).hasValue(0);
    }

    @Test
    void aTimeOfDayIsTodays() {
        ZoneId zone = ZoneId.of("Pacific/Kiritimati");
        LocalDate before = LocalDate.now(zone);

        long timeMs = Times.momentMs("9:30", zone).orElseThrow();

        Instant moment = Instant.ofEpochMilli(timeMs);
        assertThat(LocalTime.ofInstant(moment, zone)).isEqualTo("09:30");
        assertThat(LocalDate.ofInstant(moment, zone)).isBetween(before, LocalDate.now(zone));
    }

    @Test
    void anythingElseIsNoMoment() {
        for (String text : List.of("", "-5", "25:00", "2 fortnights", "2026-13-01", "soon")) {
            assertThat(Times.momentMs(text, UTC)).as(text).isEmpty();
        }
    }
}
