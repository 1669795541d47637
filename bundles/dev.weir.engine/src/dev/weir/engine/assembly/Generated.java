package dev.weir.engine.assembly;

import dev.weir.engine.codegen.ShapeLoader;
import dev.weir.engine.fused.Kernels;
import dev.weir.engine.rows.RowFactories;

/** The classes that are generated for a deployment. Engines on one thread may share them. */
public record Generated(RowFactories factories, ShapeLoader shapes, Kernels kernels) {
    public Generated(ClassLoader projectClasses) {
        this(new RowFactories(projectClasses), new ShapeLoader(projectClasses), new Kernels());
    }
}
