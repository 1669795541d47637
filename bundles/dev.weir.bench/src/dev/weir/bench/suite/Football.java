package dev.weir.bench.suite;

import dev.weir.api.EventType;
import dev.weir.api.Property;
import dev.weir.api.Row;
import dev.weir.api.RowWriter;
import dev.weir.api.Scalar;
import dev.weir.bench.Bench;
import dev.weir.bench.Benchmark;
import dev.weir.bench.inside.Checksum;
import dev.weir.bench.suite.Trial.Traffic;
import java.io.IOException;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A pattern over wide events. Lengths are in millimetres, and the data is made up. */
final class Football implements Benchmark {
    private static final int BALL = 4;
    private static final int SID = 0;
    private static final int TS = 1;
    private static final int X = 2;
    private static final int Y = 3;
    private static final int Z = 4;
    private static final int SPEED = 5;
    private static final int ACCELERATION = 6;

    /** Its values take 76 bytes. */
    private static final EventType SENSOR = new EventType(
            "Sensor",
            Stream.of(
                            columns(Scalar.INT, "sid"),
                            columns(Scalar.LONG, "ts"),
                            columns(Scalar.DOUBLE, "x", "y", "z", "v", "a"),
                            columns(Scalar.INT, "vx", "vy", "vz", "ax", "ay", "az"))
                    .flatMap(List::stream)
                    .toList());

    private static final String RULE = """
            @Name('goal')
            select kick.ts as kicked, shot.v as speed
            from pattern [
                every kick = Sensor(sid = 4, a > 55)
                -> (shot = Sensor(sid = kick.sid, a <= 55, x > 22500, x < 29900, y > 33900, z < 2440)
                    and not Sensor(sid = kick.sid, a > 55))];
            """;

    private static List<Property> columns(Scalar type, String... names) {
        return Stream.of(names).map(name -> new Property(name, type)).toList();
    }

    @Override
    public String name() {
        return "football";
    }

    @Override
    public String description() {
        return "A goal is a kick of the ball, and then the ball in the goal before another kick. "
                + "The 76-byte sensor events are made up; a quarter are the ball's.";
    }

    @Override
    public void run(Bench bench) throws IOException, InterruptedException {
        Trial trial = new Trial(bench, SENSOR.name(), Laps.schema(SENSOR) + RULE);
        bench.report(trial.flatOut(Traffic.of(List.of(Laps.of(SENSOR, Football::makeUp))))
                .toResult("flat out")
                .published("WSO2: 500,000 a second"));
        trial.verify("goals", new Referee());
    }

    /** One in a hundred of the ball's events is a kick, and about one kick in six ends in the goal. */
    private static void makeUp(RowWriter event, int index, RandomGenerator random) {
        event.setInt(SID, index % 4 == 0 ? BALL : random.nextInt(10, 42));
        event.setLong(TS, index);
        event.setDouble(X, random.nextDouble(0, 52_500));
        event.setDouble(Y, random.nextDouble(-35_000, 35_000));
        event.setDouble(Z, random.nextDouble(0, 3_000));
        event.setDouble(SPEED, random.nextDouble(0, 30));
        event.setDouble(ACCELERATION, random.nextInt(100) == 0 ? random.nextDouble(60, 200) : random.nextDouble(0, 50));
        for (int column = ACCELERATION + 1; column < SENSOR.size(); column++) {
            event.setInt(column, random.nextInt(-10_000, 10_000));
        }
    }

    private static final class Referee implements Model {
        private @Nullable Row kick;

        @Override
        public void on(Row event, long number, Checksum goals) {
            if (event.getInt(SID) != BALL) {
                return;
            }
            if (event.getDouble(ACCELERATION) > 55) {
                kick = event;
            } else if (kick != null && isInGoal(event)) {
                goals.add(kick.getLong(TS), event.getDouble(SPEED));
                kick = null;
            }
        }

        private static boolean isInGoal(Row ball) {
            return ball.getDouble(X) > 22_500
                    && ball.getDouble(X) < 29_900
                    && ball.getDouble(Y) > 33_900
                    && ball.getDouble(Z) < 2_440;
        }
    }
}
