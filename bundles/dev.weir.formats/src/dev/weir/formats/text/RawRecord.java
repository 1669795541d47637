package dev.weir.formats.text;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One record as it is written, before any type is applied.
 *
 * @param names the same list object for every record of a CSV file, so that names are matched only once
 * @param values one for each name: text or null or, from JSON, also booleans, numbers, maps and lists
 * @param text the record's lines; empty for one that shares its lines with others
 */
public record RawRecord(long line, List<String> names, List<@Nullable Object> values, String text) {}
