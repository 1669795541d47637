/** The type rules, and the view of Java classes that rules get. Nothing here reads a syntax tree. */
package dev.weir.epl.types;
