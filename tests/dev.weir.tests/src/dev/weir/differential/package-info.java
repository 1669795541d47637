/**
 * Writes random scenarios, has a recorder fill in Esper's rows, and compares Weir with them. Start at {@link
 * dev.weir.differential.Differential}. There is one class for each construct; {@code Family} lists them.
 */
package dev.weir.differential;
