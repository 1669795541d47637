/**
 * From text to syntax trees: {@link dev.weir.epl.syntax.Tokens} cuts the text, {@code Keywords} decides which words
 * are keywords, and {@link dev.weir.epl.syntax.ModuleSyntax} parses each statement on its own.
 */
package dev.weir.epl.syntax;
