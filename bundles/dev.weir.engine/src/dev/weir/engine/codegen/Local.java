package dev.weir.engine.codegen;

import dev.weir.engine.rows.Storage;

/** A local variable of a generated method that holds an expression's value, which is not null. */
record Local(int index, Storage storage) {}
