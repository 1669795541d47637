/** A log of byte records and a store of snapshots, both of which survive a crash. Neither knows what it holds. */
package dev.weir.journal;
