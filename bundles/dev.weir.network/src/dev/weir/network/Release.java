package dev.weir.network;

import dev.weir.plan.network.NetworkPlan;
import java.util.Optional;
import java.util.function.Function;

/**
 * One version of an application, ready to run.
 *
 * @param classes finds the project's classes
 * @param variables gives the value of a {@code ${NAME}} in a setting
 * @param services finds the service that a POJO's constructor asks for
 */
public record Release(
        NetworkPlan plan,
        ClassLoader classes,
        Function<String, Optional<String>> variables,
        Function<Class<?>, Optional<Object>> services) {}
