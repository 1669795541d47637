package dev.weir.bench.suite;

import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.Deployed;
import dev.weir.bench.Result;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.load.HttpCallers;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** JSON over HTTP/1.1. Each connection is kept alive, and waits for a response before it sends its next request. */
final class HttpPosts implements Benchmark {
    /** Jetty is much more code for the compiler to get through than the TCP adapter. */
    static final int WARM_UPS = 4;

    private static final int CONNECTIONS = 32;
    private static final int EVENTS = 1_000;
    private static final String RULES = """
            create schema Reading(id long, value double, sensor string, request string);
            @Name('doubled') select id, value * 2 as twice, request from Reading;
            """;

    @Override
    public String name() {
        return "http";
    }

    @Override
    public String description() {
        return "JSON events are posted over 32 connections, each of which waits for its response.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        post(bench, 1, "an event a request", bench.length().warmUp().multipliedBy(WARM_UPS));
        post(bench, 100, "100 events a request", bench.length().warmUp());
        ask(bench);
    }

    private static String event(int id) {
        return "{\"id\":" + id + ",\"value\":" + valueOf(id) + ",\"sensor\":\"boiler-" + id % 10 + "\"}";
    }

    private static double valueOf(long id) {
        return id + 0.25;
    }

    private static void post(Bench bench, int batch, String variant, Duration warmUp) throws IOException {
        CheckedProject project = CheckedProject.of(bench, bench.newProject(), RULES);
        String network = """
                adapter web: http(port = 0) emits Reading
                processor rules: "rules.epl"
                web -> rules -> results
                """;
        List<String> bodies = IntStream.range(0, EVENTS / batch)
                .mapToObj(body -> IntStream.range(body * batch, (body + 1) * batch)
                        .mapToObj(HttpPosts::event)
                        .collect(Collectors.joining("\n")))
                .toList();
        Checksum expected = new Checksum();
        try (Deployed application = project.deploy(network)) {
            double requests = measure(bench, application, bodies, warmUp, (number, response) -> {
                long first = number % bodies.size() * batch;
                for (long id = first; id < first + batch; id++) {
                    expected.add(id, 2 * valueOf(id));
                }
            });
            Result result = Result.of(variant, requests * batch)
                    .latency(application
                            .client()
                            .latency(application.name())
                            .paths()
                            .getFirst());
            bench.report(batch == 1 ? result.published("WSO2: 30,000 a second") : result);
        }
        project.verify(variant, expected);
    }

    private static void ask(Bench bench) throws IOException {
        String network = """
                adapter web: http(port = 0, requestId = "request", timeout = 1 min) emits Reading
                processor rules: "rules.epl"
                web -> rules -> web
                """;
        List<String> bodies =
                IntStream.range(0, EVENTS).mapToObj(HttpPosts::event).toList();
        List<String> answers = IntStream.range(0, EVENTS)
                .mapToObj(id -> "{\"id\":" + id + ",\"twice\":" + 2 * valueOf(id))
                .toList();
        long[] asked = {0};
        long[] right = {0};
        try (Deployed application = bench.deploy(Map.of("bench.epn", network, "rules.epl", RULES))) {
            double requests =
                    measure(bench, application, bodies, bench.length().warmUp().multipliedBy(2), (number, response) -> {
                        asked[0]++;
                        right[0] += response.startsWith(answers.get((int) (number % EVENTS))) ? 1 : 0;
                    });
            bench.report(Result.of("round trip through a rule", requests).published("WSO2: 29,000 a second"));
        }
        bench.verify("right answers", asked[0], right[0]);
    }

    /** Requests a second. */
    private static double measure(
            Bench bench, Deployed application, List<String> bodies, Duration warmUp, HttpCallers.Responses responses)
            throws IOException {
        try (HttpCallers callers =
                new HttpCallers(application.port("web"), CONNECTIONS, HttpCallers.posting(bodies), responses)) {
            bench.say("warming up");
            callers.run(warmUp);
            application.client().resetLatency(application.name());
            bench.say("posting");
            return callers.run(bench.length().measured());
        }
    }
}
