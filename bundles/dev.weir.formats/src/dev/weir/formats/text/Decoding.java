package dev.weir.formats.text;

import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;

import dev.weir.formats.FormatException;
import dev.weir.formats.ReadOption;
import dev.weir.formats.ReadOptions;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PushbackInputStream;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;

/** Works out from an input's first bytes whether it is compressed and how its text is encoded. */
final class Decoding {
    private static final int SIGNATURE_BYTES = 4;

    private Decoding() {}

    static Reader open(String name, InputStream bytes, ReadOptions options) throws IOException {
        PushbackInputStream in = new PushbackInputStream(bytes, SIGNATURE_BYTES);
        int signature = signature(in);
        if (signature >>> 16 == 0x1F8B) {
            in = new PushbackInputStream(new GZIPInputStream(in, 1 << 16), SIGNATURE_BYTES);
            signature = signature(in);
        }
        String binaryKind = binaryKind(signature);
        if (binaryKind != null) {
            throw FormatException.badInput("this is " + binaryKind + ". Weir reads CSV, JSON and JSON Lines, plain or"
                            + " gzipped: save or unpack it as one of those.")
                    .at(name);
        }
        Optional<Charset> charset = options.encoding();
        if (charset.isEmpty()) {
            charset = Optional.ofNullable(wideCharset(signature));
        }
        if (charset.isPresent()) {
            return new InputStreamReader(in, charset.get().newDecoder());
        }
        return new Utf8OrWindowsReader(
                in,
                () -> options.note(name + ": the text is not UTF-8, and is read as Windows-1252. If letters come out"
                        + " wrong, give its encoding, as in " + options.spell(ReadOption.ENCODING, "windows-1251")
                        + "."));
    }

    /** The first four bytes, which stay unread. A shorter input is padded with spaces. */
    private static int signature(PushbackInputStream in) throws IOException {
        byte[] start = new byte[SIGNATURE_BYTES];
        Arrays.fill(start, (byte) ' ');
        in.unread(start, 0, in.readNBytes(start, 0, SIGNATURE_BYTES));
        return ByteBuffer.wrap(start).getInt();
    }

    private static @Nullable String binaryKind(int signature) {
        return switch (signature) {
            case 0x504B0304 -> "a zip archive or an Excel workbook";
            case 0xD0CF11E0 -> "an Excel workbook";
            case 0x50415231 -> "a Parquet file";
            case 0x28B52FFD -> "a Zstandard archive";
            case 0xFD377A58 -> "an xz archive";
            default -> null;
        };
    }

    /** By its byte-order mark or, without one, by the zero bytes of its first two ASCII characters. */
    private static @Nullable Charset wideCharset(int signature) {
        if (signature == 0xFFFE0000 || signature == 0x0000FEFF) {
            return Charset.forName(signature < 0 ? "UTF-32LE" : "UTF-32BE");
        }
        if (signature >>> 16 == 0xFFFE || (signature & 0x00FF00FF) == 0) {
            return UTF_16LE;
        }
        return signature >>> 16 == 0xFEFF || (signature & 0xFF00FF00) == 0 ? UTF_16BE : null;
    }
}
