/**
 * Weir inside a plain Java program. Start at {@link dev.weir.embed.Rules}.
 */
package dev.weir.embed;
