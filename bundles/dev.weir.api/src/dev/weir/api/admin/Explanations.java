package dev.weir.api.admin;

import dev.weir.api.Explanation;
import java.util.List;

/**
 * What became of the events that recently reached a statement.
 *
 * @param tracing whether the statement is being traced; nothing is known of it otherwise
 * @param events oldest first
 */
public record Explanations(boolean tracing, List<Explanation> events) {}
