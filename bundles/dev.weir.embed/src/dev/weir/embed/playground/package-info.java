/** Tries one statement on a few events, and keeps what it put out and what it held after each. */
package dev.weir.embed.playground;
