package descent.benchmark;

import descent.api.data.Table;
import descent.api.model.Activation;
import descent.api.model.Loss;
import descent.api.rule.Reduction;
import descent.core.Descent;
import descent.core.Predictor;
import descent.core.Results;
import descent.core.experiment.Experiment;
import descent.core.experiment.Network;
import descent.core.experiment.Stop;
import descent.datasets.file.FileDataset;
import descent.rules.classic.MiniBatch;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Stream;

/** The library's side of {@code commands.py}: {@code train FILE TRIALS EPOCHS SIZE...} or {@code predict COLUMNS}. */
public final class Embedded {
    private static final Network NETWORK = Network.of("64", Activation.SIGMOID, Loss.SQUARED);

    private Embedded() {}

    public static void main(String[] args) throws InterruptedException {
        if (args[0].equals("train")) {
            train(
                    Path.of(args[1]),
                    Stream.of(args).skip(2).mapToInt(Integer::parseInt).toArray());
        } else {
            predict(Integer.parseInt(args[1]));
        }
    }

    private static void train(Path file, int[] numbers) throws InterruptedException {
        Experiment.Builder builder = Experiment.builder("train")
                .dataset(new FileDataset(file, null))
                .network(NETWORK)
                .trials(numbers[0])
                .stop(Stop.after(numbers[1]));
        Arrays.stream(numbers).skip(2).forEach(size -> builder.rule(new MiniBatch(size, Reduction.SUM), 0.1, 0.01));
        Descent.run(builder.build()).close();
    }

    /** Prints the microseconds that one row takes, in the best of three seconds. */
    private static void predict(int columns) throws InterruptedException {
        Random random = new Random();
        double[][] rows = Stream.generate(() -> random.doubles(columns).toArray())
                .limit(100)
                .toArray(double[][]::new);
        Experiment experiment = Experiment.builder("predict")
                .data(Table.of("rows", rows, random.ints(rows.length, 0, 8).toArray()))
                .network(NETWORK)
                .rule(new MiniBatch(10, Reduction.SUM), 0.01)
                .trials(1)
                .stop(Stop.after(1))
                .build();
        try (Results results = Descent.run(experiment)) {
            Predictor predictor = new Predictor(results.bestModel());
            int most = 0;
            for (int second = 0; second < 3; second++) {
                int count = 0;
                for (long end = System.nanoTime() + 1_000_000_000; System.nanoTime() < end; count++) {
                    predictor.predict(rows[count % rows.length]);
                }
                most = Math.max(most, count);
            }
            System.out.printf(Locale.ROOT, "%.1f%n", 1e6 / most);
        }
    }
}
