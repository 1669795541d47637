package dev.weir.network.replay;

import static java.util.Objects.requireNonNull;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.network.NetworkException;
import dev.weir.plan.Body;
import dev.weir.plan.Statement;
import dev.weir.plan.network.Flow;
import dev.weir.plan.network.ProcessorPlan;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out which new statement stands for which deployed one, so that moving or renaming a rule changes no alert. */
final class Pairing {
    private final List<Output> unpairedDeployed;
    private final List<Output> proposed;
    private final Map<Output, Output> deployedByProposed = new IdentityHashMap<>();

    /**
     * A statement that puts out rows.
     *
     * @param label its name, with its processor's if another has the same
     * @param isAlert whether its rows leave the processor, or go nowhere else
     */
    record Output(String processor, Statement statement, String label, boolean isAlert) {
        EventType type() {
            return requireNonNull(statement.outputType());
        }

        List<String> columns() {
            return type().properties().stream().map(Property::name).toList();
        }

        boolean isCalled(String name) {
            return name.equals(statement.name()) || name.equals(processor + "." + statement.name());
        }
    }

    /** One of the two may be missing. */
    record Pair(
            String label,
            @Nullable Output deployed,
            @Nullable Output proposed) {
        Stream<Output> outputs() {
            return Stream.concat(Stream.ofNullable(proposed), Stream.ofNullable(deployed));
        }
    }

    private Pairing(List<Output> deployed, List<Output> proposed) {
        unpairedDeployed = new ArrayList<>(deployed);
        this.proposed = proposed;
    }

    /** @param only the statements wanted, which need not be alerts; or none, for all that are */
    static List<Pair> of(Rules deployed, Rules proposed, List<String> only) {
        Predicate<Output> eligible = output -> output.isAlert() || !only.isEmpty();
        List<Pair> pairs = new Pairing(
                        outputs(deployed).stream().filter(eligible).toList(),
                        outputs(proposed).stream().filter(eligible).toList())
                .pairs();
        for (String name : only) {
            if (pairs.stream().flatMap(Pair::outputs).noneMatch(output -> output.isCalled(name))) {
                throw new NetworkException(
                        "Neither the deployed rules nor the new ones have a statement '" + name + "' with output.");
            }
        }
        return pairs.stream()
                .filter(pair -> only.isEmpty()
                        || pair.outputs().anyMatch(output -> only.stream().anyMatch(output::isCalled)))
                .toList();
    }

    private List<Pair> pairs() {
        Predicate<Output> named = output -> output.statement().named();
        Predicate<Output> any = output -> true;
        pairBy(output -> List.of(output.processor(), output.statement().name()), named, named);
        pairBy(output -> output.statement().name(), named, named);
        pairBy(output -> List.of(output.processor(), meaning(output)), any, any);
        pairBy(Pairing::meaning, any, any);
        pairBy(Output::columns, named.negate(), named.negate());
        pairBy(Output::columns, any, named.negate());
        pairBy(Output::columns, named.negate(), any);
        pairBy(output -> output.columns().stream().findFirst(), named.negate(), named.negate());
        Set<String> labels = proposed.stream().map(Output::label).collect(Collectors.toSet());
        return Stream.concat(
                        proposed.stream()
                                .map(output -> new Pair(output.label(), deployedByProposed.get(output), output)),
                        unpairedDeployed.stream()
                                .map(output -> new Pair(
                                        output.label() + (labels.contains(output.label()) ? " (deployed)" : ""),
                                        output,
                                        null)))
                .toList();
    }

    /** Pairs, in their order, those that are still single and have the same key. */
    private void pairBy(Function<Output, Object> key, Predicate<Output> ofDeployed, Predicate<Output> ofProposed) {
        Map<Object, Queue<Output>> singles = unpairedDeployed.stream()
                .filter(ofDeployed)
                .collect(Collectors.groupingBy(key, Collectors.toCollection(ArrayDeque::new)));
        Map<Output, Output> taken = new IdentityHashMap<>();
        for (Output output : proposed) {
            if (!deployedByProposed.containsKey(output) && ofProposed.test(output)) {
                Queue<Output> alike = singles.get(key.apply(output));
                if (alike != null && !alike.isEmpty()) {
                    deployedByProposed.put(output, alike.element());
                    taken.put(alike.remove(), output);
                }
            }
        }
        unpairedDeployed.removeIf(taken::containsKey);
    }

    /** What a statement reads and asks for, without the name that its rows' type takes from it. */
    private static Object meaning(Output output) {
        return output.statement().body() instanceof Body.Select select
                ? Arrays.asList(
                        select.streams(), select.where(), select.selection().having(), output.columns())
                : output.statement().body();
    }

    private static List<Output> outputs(Rules rules) {
        Map<String, Integer> uses = new HashMap<>();
        rules.processors().stream()
                .flatMap(processor -> processor.module().statements().stream())
                .forEach(statement -> uses.merge(statement.name(), 1, Integer::sum));
        List<Output> outputs = new ArrayList<>();
        for (ProcessorPlan processor : rules.processors()) {
            Set<String> wired = new HashSet<>();
            rules.plan().connectionsFrom(processor.name()).stream()
                    .flatMap(connection -> connection.flows().stream())
                    .map(Flow::statement)
                    .forEach(wired::add);
            for (Statement statement : processor.module().statements()) {
                String name = statement.name();
                if (statement.outputType() != null) {
                    String label = uses.getOrDefault(name, 0) > 1 ? processor.name() + "." + name : name;
                    boolean isAlert = statement.isFinalSelect() || wired.contains(name);
                    outputs.add(new Output(processor.name(), statement, label, isAlert));
                }
            }
        }
        return outputs;
    }
}
