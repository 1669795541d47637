/** Reads and runs {@code *.scenario.yaml} files. Start at {@link dev.weir.embed.scenario.ScenarioRunner}. */
package dev.weir.embed.scenario;
