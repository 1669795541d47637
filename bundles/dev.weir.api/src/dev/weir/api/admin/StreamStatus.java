package dev.weir.api.admin;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A named stream.
 *
 * @param first the number of the oldest event that is kept
 * @param version the number that the next event will get
 * @param failure why the stream cannot be opened or written, if it cannot
 */
public record StreamStatus(
        String name,
        long first,
        long version,
        long sizeBytes,
        @Nullable String failure) {

    /** A name becomes a folder's on any file system, and part of a URL as it is. */
    public static final Pattern NAME = Pattern.compile("\\w[\\w.-]{0,79}(?<!\\.)");

    public static final String NAME_RULE =
            "A stream's name has up to 80 ASCII letters, digits and _ . -, and begins with a letter or digit.";
}
