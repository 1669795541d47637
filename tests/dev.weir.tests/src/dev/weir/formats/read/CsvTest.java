package dev.weir.formats.read;

import static dev.weir.formats.Types.type;
import static dev.weir.formats.read.Compression.gzip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.api.EventType;
import dev.weir.api.RowWriter;
import dev.weir.engine.Rows;
import dev.weir.formats.Limits;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.io.PipedInputStream;
import java.io.PipedOutputStream;
import java.nio.charset.Charset;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

class CsvTest {
    private static final EventType SALE = type("Sale", "item string, unitPrice double");

    @Test
    void columnsMeetPropertiesInAnyOrderCaseAndPunctuation() {
        assertThat(Read.text(SALE, " UNIT PRICE ,extra,Item\n2.5,x,tea\n").rows())
                .containsExactly("{'item':'tea','unitPrice':2.5}");
    }

    @Test
    void quotesHoldSeparatorsQuotesLineEndsAndSpace() {
        Read read = Read.text(SALE, "item,unitPrice\r\n\"a, \"\"b\"\"\r\nc \",1\r\n\"\",\r\n,2\r\n5\" disk,3\r\n");

        assertThat(read.rows())
                .containsExactly(
                        "{'item':'a, \\'b\\'\\nc ','unitPrice':1.0}",
                        "{'item':null,'unitPrice':2.0}",
                        "{'item':'5\\' disk','unitPrice':3.0}");
    }

    @Test
    void aBadValueNamesItsLineColumnAndTextAndTheRestAreRead() {
        Read read = Read.text(SALE, "item,unitPrice\n\"two\nlines\",1\ntea,cheap\njam,2\n");

        assertThat(read.faults()).containsExactly("in:4: column 2, 'unitPrice': 'cheap' is not a number.");
        assertThat(read.rows()).hasSize(2);
    }

    @Test
    void aRowOfTheWrongWidthIsNotMisread() {
        Read read = Read.text(SALE, "item,unitPrice\ntea,1\njam,2,50\nsalt,3\nExported by hand\n");

        assertThat(read.faults())
                .containsExactly(
                        "in:3: the header has 2 columns, but this row has 3: 'jam,2,50'."
                                + " Put a value that holds ',' in quotes.",
                        "in:5: the header has 2 columns, but this row has 1: 'Exported by hand'.");
    }

    @Test
    void aShortRowIsFilledWithNullsAndNoted() {
        Read read = Read.text(type("T", "a int, b int, c int"), "a,b,c\n1,2,3\n4,5\n");

        assertThat(read.rows()).endsWith("{'a':4,'b':5,'c':null}");
        assertThat(read.notes()).singleElement().asString().startsWith("in:3: this row has 2 of 3 values.");
    }

    @Test
    void aQuoteThatNeverClosesDoesNotSwallowTheFile() {
        assertThat(Read.text(SALE, "item,unitPrice\ntea,1\n\"jam,2\nsalt,3\n").faults())
                .containsExactly("in:3: column 1: a quote opens here and is never closed.");
        assertThat(Read.text(SALE, "item,unitPrice\n\"jam,2\nsalt,3\n\"tea\",4\n")
                        .faults())
                .containsExactly("in:2: a quote opens here and is not properly closed.");
    }

    @Test
    void aMissingColumnIsNoted() {
        Read read = Read.text(SALE, "item,price\ntea,1\n");

        assertThat(read.rows()).containsExactly("{'item':'tea','unitPrice':null}");
        assertThat(read.notes()).containsExactly("in: there is no column for unitPrice of Sale, so it is null.");
    }

    @Test
    void twoColumnsForOnePropertyAreRefused() {
        assertThat(Read.text(SALE, "Item,ITEM\ntea,jam\n").faults())
                .containsExactly("in:2: both 'Item' and 'ITEM' could fill the property 'item'. Rename one.");
    }

    @Test
    void aTableWithNoHeaderNeedsItsColumnsNamed() {
        String table = "tea,1\njam,2\n";

        assertThat(Read.text(SALE, table).faults()).singleElement().asString().contains("--columns A,B,C");
        assertThat(Read.text(null, table).faults()).singleElement().asString().contains("--columns A,B,C");
        assertThat(Read.text(SALE, table, ReadOption.COLUMNS, "item, unitPrice").rows())
                .containsExactly("{'item':'tea','unitPrice':1.0}", "{'item':'jam','unitPrice':2.0}");
    }

    @Test
    void aGivenHeaderLineTurnsGuessingOff() {
        String table = "item,unitPrice\ntea,1\nTotal,2\n";

        assertThat(Read.text(SALE, table).notes()).singleElement().asString().contains("totals", "--header-line");
        assertThat(Read.text(SALE, table, ReadOption.HEADER_LINE, "1").rows()).hasSize(2);
    }

    @Test
    void anotherEncodingIsNotedAndCanBeGiven() {
        byte[] russian = "item,unitPrice\nчай,1\n".getBytes(Charset.forName("windows-1251"));
        ReadOptions options = ReadOptions.forCommandLine();

        assertThat(Read.bytes(SALE, russian, options).notes())
                .singleElement()
                .asString()
                .contains("--encoding");
        assertThat(Read.bytes(SALE, russian, options.with(ReadOption.ENCODING, "windows-1251"))
                        .rows())
                .containsExactly("{'item':'чай','unitPrice':1.0}");
    }

    @Test
    void aWorkbookAndACutGzipAreNamedForWhatTheyAre() throws IOException {
        byte[] gzip = gzip("item,unitPrice\ntea,1\n".getBytes(UTF_8));
        ReadOptions options = ReadOptions.forCommandLine();

        assertThat(Read.text(SALE, "PK\u0003\u0004....").faults().getFirst()).contains("Excel workbook");
        assertThat(Read.bytes(SALE, Arrays.copyOf(gzip, gzip.length - 12), options)
                        .faults()
                        .getFirst())
                .contains("gzip data is damaged or cut short");
    }

    @Test
    void anEmptyFileHasNoRows() {
        assertThat(Read.text(SALE, "")).isEqualTo(Read.text(SALE, "item,unitPrice\n"));
        assertThat(Read.text(SALE, "").faults()).isEmpty();
    }

    @Test
    void aLineOverTheLimitIsRefusedAndTheNextIsRead() {
        Read read = Read.text(SALE, "item,unitPrice\n" + "x".repeat(Limits.MAX_EVENT_SIZE + 1) + ",1\ntea,2\n");

        assertThat(read.faults()).containsExactly("in:2: an event is larger than the limit of 16 MiB.");
        assertThat(read.rows()).containsExactly("{'item':'tea','unitPrice':2.0}");
    }

    @Test
    @Timeout(60)
    void aLiveStreamIsNeverALineBehind() throws IOException {
        PipedOutputStream writer = new PipedOutputStream();
        DataFile pipe = DataFile.of("pipe", new PipedInputStream(writer), ReadOptions.forCommandLine());
        writer.write("item,unitPrice\r\ntea,1.234\r\nja".getBytes(UTF_8));
        EventType inferred = pipe.inferType("Sale");
        RowWriter row = Rows.writer(inferred);

        try (RowReader reader = pipe.read(inferred)) {
            assertThat(reader.read(row)).isTrue();
            assertThat(row.getDouble("unitPrice")).isEqualTo(1.234);
            assertThat(reader.isReady()).isFalse();

            writer.write("m,2\r\n".getBytes(UTF_8));
            assertThat(reader.read(row)).isTrue();
            assertThat(row.getString("item")).isEqualTo("jam");
        }
    }
}
