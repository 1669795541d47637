/**
 * The functions that plans reach through {@link dev.weir.plan.Expr.JavaCall} because they need nothing of the engine.
 * Their names and signatures are part of every saved plan. Events arrive as rows, and arrays as lists.
 */
package dev.weir.plan.library;
