package dev.weir.ui.tests.driver;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Marks a class whose tests start in the Weir perspective, with the focus, no editor and no project. An error in the
 * Eclipse log fails the test, and a failed test leaves a screenshot in {@code target/failures}.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@ExtendWith(CleanWorkbench.class)
public @interface WorkbenchTest {}
