package dev.weir.engine.runtime;

import dev.weir.api.Row;
import dev.weir.engine.RuleException;
import dev.weir.engine.eval.Environment;
import dev.weir.engine.eval.Variable;
import dev.weir.engine.filter.Restriction;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The statement copies that run for one partition of a context, or outside all contexts, and what they share. */
public final class Partition implements Environment {
    private final Dispatcher dispatcher;
    private final Fingerprints fingerprints;
    private final Partition root;
    private final List<Restriction> restrictions;
    private final List<Scope> scopes = new ArrayList<>();
    private final Map<String, Variable> variables = new HashMap<>(2);
    private final Map<String, Store> stores = new HashMap<>(2);
    /** Only the root has any: by name, what the partitions' copies of a store have in common. */
    private final Map<String, Object> common;

    private final Map<String, Target> targets;
    /** Only the root has any: the live partitions of each context. */
    private final Map<String, Set<Partition>> partitionsByContext;

    private List<Row> properties;

    /** The root. */
    public Partition(Dispatcher dispatcher, Fingerprints fingerprints) {
        this.dispatcher = dispatcher;
        this.fingerprints = fingerprints;
        root = this;
        restrictions = List.of();
        properties = List.of();
        partitionsByContext = new HashMap<>();
        common = new HashMap<>();
        targets = new HashMap<>();
    }

    /** @param properties one row for each level of the context */
    public Partition(Partition root, List<Row> properties, List<Restriction> restrictions) {
        this.root = root;
        this.properties = properties;
        this.restrictions = restrictions;
        dispatcher = root.dispatcher;
        fingerprints = root.fingerprints;
        partitionsByContext = root.partitionsByContext;
        common = root.common;
        targets = root.targets;
    }

    public Dispatcher dispatcher() {
        return dispatcher;
    }

    public Fingerprints fingerprints() {
        return fingerprints;
    }

    public Partition root() {
        return root;
    }

    public List<Row> properties() {
        return properties;
    }

    public List<Restriction> restrictions() {
        return restrictions;
    }

    /** In module order. */
    public List<Scope> scopes() {
        return scopes;
    }

    /** Whether this is the scope of a context partition's end condition, which comes first. */
    public boolean isEndedBy(Scope scope) {
        return root != this && scopes.getFirst() == scope;
    }

    public Scope newScope(RunningStatement statement) {
        scopes.add(new Scope(statement, this));
        return scopes.getLast();
    }

    /** The root and the partitions that run any context's statements. */
    public List<Partition> withAllPartitions() {
        List<Partition> all = new ArrayList<>(List.of(root));
        partitionsByContext.values().forEach(all::addAll);
        return all;
    }

    /** The live partitions of a context, oldest first. */
    public Set<Partition> partitionsOf(String context) {
        return partitionsByContext.computeIfAbsent(context, name -> new LinkedHashSet<>());
    }

    public void declare(String name, Variable variable) {
        variables.put(name, variable);
    }

    public void declare(String name, Store store) {
        stores.put(name, store);
    }

    /** The named window or table that this partition sees; from outside its context, those of all partitions. */
    public List<Store> stores(String name) {
        Store store = visibleStore(name);
        if (store != null) {
            return List.of(store);
        }
        return withAllPartitions().stream()
                .map(other -> other.stores.get(name))
                .filter(Objects::nonNull)
                .toList();
    }

    public Store ownStore(String name) {
        return Objects.requireNonNull(stores.get(name));
    }

    /** Has {@code insert into} this name go there, from every partition, and not straight to the store. */
    public void declareTarget(String name, Target target) {
        targets.put(name, target);
    }

    /** Where {@code insert into} a named window or table leads. */
    List<? extends Target> targets(String name) {
        Target declared = targets.get(name);
        return declared != null ? List.of(declared) : stores(name);
    }

    @Override
    public long nowMs() {
        return dispatcher.nowMs();
    }

    @Override
    public Variable variable(String name) {
        Variable own = variables.get(name);
        Variable found = own != null ? own : root.variables.get(name);
        if (found == null) {
            throw new RuleException("There is no variable '" + name + "' here. Declare it with 'create variable'.");
        }
        return found;
    }

    @Override
    public @Nullable Row tableRow(String table, Object key) {
        Store store = visibleStore(table);
        if (store != null) {
            return store.find(key);
        }
        List<Store> ofPartitions = stores(table);
        return ofPartitions.isEmpty() ? null : ofPartitions.getFirst().find(key);
    }

    /** Whether this store belongs to a context that this partition is not in. */
    public boolean isOutside(String store) {
        return visibleStore(store) == null;
    }

    /** Whether its statements see the copy of a store that any of these partitions has. */
    boolean sees(String store, List<Partition> owners) {
        return !stores.containsKey(store) || owners.contains(this);
    }

    /** The one object that all partitions, past and future, have for a store. */
    public <T> T commonTo(String store, Class<T> type, Supplier<T> create) {
        return type.cast(common.computeIfAbsent(store, absent -> create.get()));
    }

    private @Nullable Store visibleStore(String name) {
        Store own = stores.get(name);
        return own != null ? own : root.stores.get(name);
    }

    public void start() {
        scopes.forEach(Scope::start);
    }

    /** Lets the statements give their last output, with the properties as they are at the end. */
    public void finish(List<Row> finalProperties) {
        properties = finalProperties;
        scopes.forEach(scope -> scope.showContext(finalProperties));
        scopes.forEach(Scope::finishPartition);
    }

    public void stop() {
        scopes.forEach(Scope::stop);
    }
}
