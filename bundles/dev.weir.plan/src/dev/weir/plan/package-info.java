/**
 * What a module computes, as typed records. A plan has no names left to resolve and no errors left to find.
 *
 * <p><b>Slots.</b> Expressions read events from the numbered slots of their statement. Each stream, pattern tag and
 * subquery stream has its own slot, so a correlated expression simply reads an outer one. In a context with n levels,
 * slots 0 to n-1 hold each level's properties. The {@code from} clause takes the next ones, and subqueries come last:
 * saved state is matched by comparing plans, so an edit to {@code having} must not renumber the streams.
 *
 * <p><b>Types.</b> The analyzer makes every conversion explicit. The operands of an operator, the branches of a {@code
 * case} and a value and its column have exactly the same type, a null constant included.
 */
package dev.weir.plan;
