package dev.weir.api;

import java.io.Serializable;

/** The type of a property or an expression. Every type admits null. {@code toString} gives its spelling in EPL. */
public sealed interface Type extends Serializable permits Scalar, ArrayType, JavaType, EventType {}
