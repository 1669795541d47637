/**
 * From syntax trees to plans, one construct to a class. {@link dev.weir.epl.analysis.ModuleAnalyzer} walks the
 * statements; a construct that is wrong throws a {@code Rejection}, which becomes a diagnostic.
 */
package dev.weir.epl.analysis;
