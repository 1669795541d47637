/** Runs new rules beside the deployed ones over a durable application's history, and says where their output differs. */
package dev.weir.network.replay;
