/** Named streams of JSON events, each in a journal of its own, and their pages as JSON and Atom feeds. */
package dev.weir.streams;
