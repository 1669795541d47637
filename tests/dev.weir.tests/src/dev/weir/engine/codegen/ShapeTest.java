package dev.weir.engine.codegen;

import static org.assertj.core.api.Assertions.assertThat;

import dev.weir.embed.Rules;
import dev.weir.engine.eval.Condition;
import dev.weir.engine.rows.RowFactories;
import dev.weir.plan.Body;
import java.time.ZoneOffset;
import java.util.List;
import org.junit.jupiter.api.Test;

class ShapeTest {
    @Test
    void statementsThatDifferOnlyInConstantsShareAClass() {
        ClassLoader classes = getClass().getClassLoader();
        var shapes = new ShapeLoader(classes);
        var factories = new RowFactories(classes);
        List<Condition> conditions = Rules.compile("""
                        create schema Tick(symbol string, price double);
                        select * from Tick where symbol = 'A' and price > 1.5;
                        select * from Tick where symbol = 'B' and price > 99.0;
                        select * from Tick where symbol = 'B' and price < 99.0;
                        """).plan().statements().stream()
                .filter(statement -> statement.body() instanceof Body.Select)
                .map(statement -> new Compiler(factories, shapes, ZoneOffset.UTC)
                        .condition(((Body.Select) statement.body()).where()))
                .toList();

        assertThat(conditions.get(1)).hasSameClassAs(conditions.get(0)).isNotSameAs(conditions.get(0));
        assertThat(conditions.get(2)).doesNotHaveSameClassAs(conditions.get(0));
        assertThat(shapes.shapeCount()).isEqualTo(2);
    }
}
