package dev.weir.ide;

import dev.weir.epl.format.TextEdit;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * The changes that rename something.
 *
 * @param edits by file, in order of position
 * @param moves Java files to rename after the edits, from old path to new
 */
public record Rename(Map<Path, List<TextEdit>> edits, Map<Path, Path> moves) {}
