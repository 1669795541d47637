package dev.weir.network;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Collectors;

/** Runs a constructor, or a start or stop method, so that one that hangs cannot take the server's deployer along. */
final class Hooks {
    private static final Duration PATIENCE = Duration.ofSeconds(30);

    private Hooks() {}

    /**
     * Returns what the work returns.
     *
     * @throws NetworkException beginning with the node's name, if the work throws or does not end
     */
    static <T> T run(String node, Graph graph, Callable<T> work) {
        return run(node, graph.site(), graph.release().classes(), work);
    }

    static <T> T run(String node, Site site, ClassLoader context, Callable<T> work) {
        FutureTask<T> task = new FutureTask<>(() -> {
            Thread.currentThread().setContextClassLoader(context);
            return work.call();
        });
        Thread thread = site.startThread(node, "hook", task);
        try {
            T result = site.surroundings.watchesPojos() ? task.get(PATIENCE.toSeconds(), TimeUnit.SECONDS) : task.get();
            thread.join();
            return result;
        } catch (ExecutionException e) {
            throw new NetworkException(site.secrets.redact(node + ": " + describe(e)));
        } catch (TimeoutException e) {
            String place = Arrays.stream(thread.getStackTrace())
                    .limit(5)
                    .map(frame -> "\n    at " + frame)
                    .collect(Collectors.joining());
            thread.interrupt();
            throw new NetworkException(node + ": no return after " + PATIENCE.toSeconds() + " seconds." + place);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new NetworkException(node + ": interrupted.");
        }
    }

    private static String describe(Throwable failure) {
        Throwable cause = failure;
        while (cause.getCause() != null
                && (cause instanceof ExecutionException
                        || cause instanceof InvocationTargetException
                        || cause instanceof ExceptionInInitializerError)) {
            cause = cause.getCause();
        }
        boolean forUsers = cause.getClass() == IOException.class || cause.getClass() == IllegalArgumentException.class;
        return forUsers && cause.getMessage() != null ? cause.getMessage() : cause.toString();
    }
}
