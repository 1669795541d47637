/** Finds the highest rate that a user's own application holds. */
package dev.weir.bench.project;
