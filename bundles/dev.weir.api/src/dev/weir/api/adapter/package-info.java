/** What an adapter implements, and how it declares its settings. */
package dev.weir.api.adapter;
