package dev.weir.plan;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * The equalities that tie the row in one slot to rows elsewhere. Equal keys have equal hashes.
 *
 * @param own the key, from the row alone
 * @param other what each part of the key must equal
 */
public record Correlation(List<Expr> own, List<Expr> other) {
    /** @param elsewhere the slots of the other rows */
    public static Correlation of(List<Expr> conjuncts, int slot, BitSet elsewhere) {
        Correlation found = new Correlation(new ArrayList<>(), new ArrayList<>());
        for (Expr conjunct : conjuncts) {
            if (conjunct instanceof Expr.Comparison test
                    && test.operator() == Expr.Comparison.Operator.EQUAL
                    && test.left().type().equals(test.right().type())
                    && Access.isHashable(test.left().type())
                    && Exprs.isStable(test)) {
                found.add(test.left(), test.right(), slot, elsewhere);
                found.add(test.right(), test.left(), slot, elsewhere);
            }
        }
        return found;
    }

    /** Of the second stream of a join with the first. */
    public static Correlation of(Body.Select join) {
        BitSet first = new BitSet();
        first.set(join.streams().getFirst().slot());
        Expr condition = Exprs.both(join.where(), join.joins().getFirst().on());
        return of(Exprs.conjuncts(condition), join.streams().get(1).slot(), first);
    }

    /** Of a subquery's stream with the statement around it. */
    public static Correlation of(Subquery subquery, int contextLevels) {
        BitSet outer = Exprs.slots(subquery.where());
        outer.clear(0, contextLevels);
        outer.clear(subquery.stream().slot());
        return of(Exprs.conjuncts(subquery.where()), subquery.stream().slot(), outer);
    }

    public boolean isEmpty() {
        return own.isEmpty();
    }

    private void add(Expr mine, Expr theirs, int slot, BitSet elsewhere) {
        BitSet readByMine = Exprs.slots(mine);
        BitSet readByTheirs = Exprs.slots(theirs);
        if (readByMine.get(slot)
                && readByMine.cardinality() == 1
                && !readByTheirs.get(slot)
                && readByTheirs.intersects(elsewhere)) {
            own.add(mine);
            other.add(theirs);
        }
    }
}
