package dev.weir.adapters.syslog;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.weir.formats.FormatException;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.ZonedDateTime;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Parses RFC 5424 and, failing that, the looser customs that RFC 3164 records, into named fields. */
final class SyslogMessage {
    private static final int MAX_PRIORITY = 191;
    private static final List<String> FACILITIES = List.of(("kern user mail daemon auth syslog lpr news uucp cron "
                    + "authpriv ftp ntp audit alert clock local0 local1 local2 local3 local4 local5 local6 local7")
            .split(" "));
    private static final List<String> SEVERITIES = List.of("emerg alert crit err warning notice info debug".split(" "));
    private static final List<String> MONTHS = List.of("Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(" "));
    private static final List<String> FIELDS = List.of("timestamp", "host", "app", "procId", "msgId");

    private static final Pattern PRIORITY = Pattern.compile("<(\\d{1,3})>");
    private static final Pattern MODERN_HEADER =
            Pattern.compile("1 (-|\\d{4}-\\S{1,40}) (\\S{1,255}) (\\S{1,255}) (\\S{1,255}) (\\S{1,255}) (?=[-\\[])");
    private static final Pattern OLD_TIME = Pattern.compile(
            "([A-Z][a-z]{2}) {1,2}(\\d\\d?) (\\d\\d:\\d\\d:\\d\\d(?:\\.\\d{1,9})?):? |(\\d{4}-\\S{1,40}) ");
    private static final Pattern OLD_HOST = Pattern.compile("([\\w.:-]{0,254}\\w) ");
    private static final Pattern OLD_TAG = Pattern.compile("([^\\s:\\[\\]]{1,255})(?:\\[([^\\]\\s]{1,128})])?:(?: |$)");

    private final String text;
    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();
    private final Matcher matcher;
    private int position;

    private SyslogMessage(String text) {
        this.text = text;
        this.matcher = PRIORITY.matcher(text);
    }

    /**
     * @param now stands in for a missing timestamp, and gives the year and zone that an old one lacks
     * @throws FormatException if the bytes are not a syslog message
     */
    static Map<String, @Nullable Object> parse(byte[] bytes, ZonedDateTime now) {
        int length = bytes.length;
        while (length > 0 && (bytes[length - 1] == '\n' || bytes[length - 1] == '\r' || bytes[length - 1] == 0)) {
            length--;
        }
        try {
            return new SyslogMessage(new String(bytes, 0, length, UTF_8)).read(now);
        } catch (DateTimeException e) {
            throw FormatException.badRecord("the message's timestamp is not a valid time.");
        }
    }

    private Map<String, @Nullable Object> read(ZonedDateTime now) {
        int priority = take(PRIORITY) ? Integer.parseInt(matcher.group(1)) : -1;
        if (priority < 0 || priority > MAX_PRIORITY) {
            throw FormatException.badRecord("not a syslog message: it does not start with a priority such as <13>.");
        }
        fields.put("facility", String.valueOf(priority / SEVERITIES.size()));
        fields.put("severity", String.valueOf(priority % SEVERITIES.size()));
        fields.put("facilityName", FACILITIES.get(priority / SEVERITIES.size()));
        fields.put("severityName", SEVERITIES.get(priority % SEVERITIES.size()));
        FIELDS.forEach(name -> fields.put(name, null));
        fields.put("timestamp", String.valueOf(now.toInstant().toEpochMilli()));
        fields.put("data", new LinkedHashMap<>());
        if (take(MODERN_HEADER)) {
            readModern();
        } else {
            readOld(now);
        }
        fields.put("message", text.substring(text.startsWith("\uFEFF", position) ? position + 1 : position));
        return fields;
    }

    private void readModern() {
        for (int i = 1; i < FIELDS.size(); i++) {
            String value = matcher.group(i + 1);
            fields.put(FIELDS.get(i), "-".equals(value) ? null : value);
        }
        if (!"-".equals(matcher.group(1))) {
            setTime(OffsetDateTime.parse(matcher.group(1)).toZonedDateTime());
        }
        StructuredData data = new StructuredData(text, position);
        fields.put("data", data.read());
        position = data.end();
    }

    private void readOld(ZonedDateTime now) {
        if (take(OLD_TIME)) {
            setTime(
                    matcher.group(4) == null
                            ? oldTime(now)
                            : OffsetDateTime.parse(matcher.group(4)).toZonedDateTime());
            if (take(OLD_HOST)) {
                fields.put("host", matcher.group(1));
            }
        }
        if (take(OLD_TAG)) {
            fields.put("app", matcher.group(1));
            fields.put("procId", matcher.group(2));
        }
    }

    /** In the year that brings it nearest to now, so that a message of 31 December may arrive on 1 January. */
    private ZonedDateTime oldTime(ZonedDateTime now) {
        MonthDay day = MonthDay.of(MONTHS.indexOf(matcher.group(1)) + 1, Integer.parseInt(matcher.group(2)));
        LocalTime time = LocalTime.parse(matcher.group(3));
        return IntStream.rangeClosed(now.getYear() - 1, now.getYear() + 1)
                .mapToObj(year -> ZonedDateTime.of(day.atYear(year), time, now.getZone()))
                .min(Comparator.comparing(
                        moment -> Duration.between(moment, now).abs()))
                .orElseThrow();
    }

    private void setTime(ZonedDateTime time) {
        fields.put("timestamp", String.valueOf(time.toInstant().toEpochMilli()));
    }

    private boolean take(Pattern pattern) {
        boolean found =
                matcher.usePattern(pattern).region(position, text.length()).lookingAt();
        position = found ? matcher.end() : position;
        return found;
    }
}
