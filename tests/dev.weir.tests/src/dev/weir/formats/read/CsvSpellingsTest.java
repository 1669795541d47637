package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static dev.weir.formats.read.Compression.gzip;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Named.named;

import dev.weir.api.EventType;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.nio.charset.Charset;
import java.text.Normalizer;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** One table, saved in the ways that people and programs save tables. Each must give the clean file's rows. */
class CsvSpellingsTest {
    private static final EventType READING = type("Reading", "at long, place string, value double, count long");
    private static final String CLEAN = """
            at,place,value,count
            2026-03-04 10:15:00,Café,1234.5,12000
            2026-03-25 00:00:00,Dock,-7.25,3
            """;
    private static final String SEMICOLONS = CLEAN.replace(',', ';');
    private static final List<String> ROWS = List.of(
            "{'at':1772619300000,'place':'Café','value':1234.5,'count':12000}",
            "{'at':1774396800000,'place':'Dock','value':-7.25,'count':3}");

    static Stream<Named<byte[]>> spellings() throws IOException {
        return Stream.of(
                text("clean", CLEAN),
                text("byte-order mark", "\uFEFF" + CLEAN),
                named("UTF-16LE with a mark", ("\uFEFF" + CLEAN).getBytes(UTF_16LE)),
                named("UTF-16BE with a mark", ("\uFEFF" + CLEAN).getBytes(UTF_16BE)),
                named("UTF-16LE without a mark", CLEAN.getBytes(UTF_16LE)),
                named("Windows-1252", CLEAN.getBytes(Charset.forName("windows-1252"))),
                named("gzip", gzip(CLEAN.getBytes(UTF_8))),
                named("gzipped UTF-16", gzip(("\uFEFF" + CLEAN).getBytes(UTF_16LE))),
                text("separate accents", Normalizer.normalize(CLEAN, Normalizer.Form.NFD)),
                text("CRLF", CLEAN.replace("\n", "\r\n")),
                text("CR", CLEAN.replace("\n", "\r")),
                text("mixed line ends", CLEAN.replaceFirst("\n", "\r\n")),
                text("no last line end", CLEAN.strip()),
                text("empty rows", "\n" + CLEAN.replace("\n", "\n\n  \n,,,\n")),
                text("semicolons", SEMICOLONS),
                text("tabs", CLEAN.replace(',', '\t')),
                text("bars", CLEAN.replace(',', '|')),
                text("Excel's hint", "sep=;\n" + SEMICOLONS),
                text("decimal commas", SEMICOLONS.replace('.', ',')),
                text(
                        "thousands points",
                        SEMICOLONS.replace('.', ',').replace("1234", "1.234").replace("12000", "12.000")),
                text("thousands spaces", SEMICOLONS.replace('.', ',').replace("1234", "1\u00A0234")),
                text("thousands commas", CLEAN.replace("1234.5", "\"1,234.5\"").replace("12000", "\"12,000\"")),
                text("quoted values", CLEAN.replaceAll("[^,\n]+", "\"$0\"")),
                text("padded values", CLEAN.replace(",", " , ")),
                text("trailing separators", CLEAN.replace("\n", ",\n")),
                text("a title", "Readings for March\n\n" + CLEAN),
                text("export details", "Exported:,2026-04-01\nPlace:,all\n\n" + CLEAN),
                text("a padded title", "Readings,,,\n,,,\n" + CLEAN),
                text("comments", "# made by hand\n# do not edit\n" + CLEAN),
                text("group names", "When,,How much,\n" + CLEAN),
                text("units", CLEAN.replaceFirst("\n", "\n,,kPa,pcs\n")),
                text("dashes for units", CLEAN.replaceFirst("\n", "\n,,-,-\n")),
                text("a full row of group names", "When,Where,Level,Amount\n" + CLEAN),
                text("totals", CLEAN + "Total,,1227.25,12003\n"),
                text("a repeated header", CLEAN.replace("12000\n", "12000\nat,place,value,count\n")),
                text("a code fence", "```csv\n" + CLEAN + "```\n"),
                text("day first", CLEAN.replaceAll("2026-03-(..)", "$1/03/2026")),
                text("month first", CLEAN.replaceAll("2026-03-0?(..?) ", "3/$1/2026 ")));
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void withASchema(byte[] file) {
        Read read = Read.bytes(READING, file, ReadOptions.forCommandLine());

        assertThat(read.faults()).isEmpty();
        assertThat(read.rows()).isEqualTo(ROWS);
    }

    @ParameterizedTest
    @MethodSource("spellings")
    void withAnInferredSchema(byte[] file) {
        Read read = Read.bytes(null, file, ReadOptions.forCommandLine());

        assertThat(read.faults()).isEmpty();
        assertThat(read.rows()).isEqualTo(ROWS);
    }

    private static Named<byte[]> text(String name, String text) {
        return named(name, text.getBytes(UTF_8));
    }
}
