/**
 * A slow, obvious model of EPL that shares nothing with the engine. It keeps every event, works out what each window
 * holds from scratch before and after each step, and takes the difference.
 */
package dev.weir.naive;
