/**
 * EPL text in, a plan or diagnostics out. Start at {@link dev.weir.epl.Epl}.
 *
 * <p>Offsets count UTF-16 units from 0; lines and columns count from 1.
 */
package dev.weir.epl;
