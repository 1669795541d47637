package dev.weir.api.admin;

import java.util.List;

/**
 * The body of every answer whose status is 400 or above.
 *
 * @param problems the errors in the source, where those are the reason
 */
public record Refusal(String message, List<Problem> problems) {}
