package dev.weir.flink;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

class SqlBenchmarkTest {
    @ParameterizedTest
    @FieldSource("dev.weir.flink.SqlBenchmark#WORKLOADS")
    void bothSidesDoTheSameJob(SqlBenchmark.Workload workload) throws Exception {
        Ticks ticks = new Ticks(120_000, 1);

        Contender.Output weir = new WeirContender(workload.epl()).run(ticks, 2).output();

        assertThat(weir.rows()).isGreaterThan(Ticks.SYMBOLS);
        assertThat(new SqlContender(workload.sql()).run(ticks, 2).output()).isEqualTo(weir);
    }
}
