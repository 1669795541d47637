package dev.weir.plan;

import java.io.Serializable;

/** A part of a plan. Every node is a record whose components are nodes, types, lists or constants. */
public interface Node extends Serializable {}
