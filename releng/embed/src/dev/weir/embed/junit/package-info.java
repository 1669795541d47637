/** Runs scenario files as JUnit 5 tests. It needs {@code junit-jupiter-api}, which a build that uses JUnit has. */
@NullMarked
package dev.weir.embed.junit;

import org.jspecify.annotations.NullMarked;
