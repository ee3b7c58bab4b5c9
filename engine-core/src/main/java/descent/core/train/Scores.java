package descent.core.train;

import static java.util.Objects.requireNonNull;

import descent.api.data.Examples;
import descent.api.data.Scorer;
import descent.api.data.Splits;
import descent.core.backend.Architecture;
import descent.core.backend.Nets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The scores of networks on one part of their data.
 *
 * @param own by the dataset's scorer, if it has one; else the same as {@code rows}
 * @param rows the share of rows classified correctly
 */
record Scores(double[] own, double[] rows, boolean byScorer) {

    static Scores of(Nets nets, Architecture architecture, List<Splits> data, Scorer.Part part) {
        List<Examples> sets = sets(data, part == Scorer.Part.HOLDOUT ? Splits::holdout : Splits::test);
        if (data.get(0).scorer() == null) {
            double[] shares = shares(nets.correct(sets), sets);
            return new Scores(shares, shares, false);
        }
        List<Scorer.Tally> tallies = data.stream()
                .map(splits -> requireNonNull(splits.scorer()).start(part))
                .toList();
        int[] correct = new int[data.size()];
        float[] narrow = new float[architecture.shape().outputs()];
        nets.answer(sets, (net, row, logits, outputs) -> {
            for (int unit = 0; unit < narrow.length; unit++) {
                narrow[unit] = (float) outputs[unit];
            }
            tallies.get(net).add(narrow);
            correct[net] += architecture.predict(logits) == sets.get(net).labels()[row] ? 1 : 0;
        });
        return new Scores(tallies.stream().mapToDouble(Scorer.Tally::score).toArray(), shares(correct, sets), true);
    }

    /** The share of training rows that are right: by class, or with every output {@code within} of its target. */
    static double[] trainAccuracy(Nets nets, Architecture architecture, List<Splits> data, @Nullable Double within) {
        List<Examples> sets = sets(data, Splits::train);
        if (within == null) {
            return shares(nets.correct(sets), sets);
        }
        double bound = within;
        int[] correct = new int[data.size()];
        nets.answer(sets, (net, row, logits, outputs) -> {
            int hot = architecture.unitOf(sets.get(net).labels()[row]);
            boolean right = true;
            for (int unit = 0; unit < outputs.length; unit++) {
                right &= Math.abs((unit == hot ? 1 : 0) - outputs[unit]) <= bound;
            }
            correct[net] += right ? 1 : 0;
        });
        return shares(correct, sets);
    }

    /** The mean loss over the training rows. */
    static double[] trainLoss(Nets nets, Architecture architecture, List<Splits> data) {
        List<Examples> sets = sets(data, Splits::train);
        double[] sums = new double[data.size()];
        nets.answer(
                sets,
                (net, row, logits, outputs) -> sums[net] +=
                        architecture.loss(logits, outputs, sets.get(net).labels()[row]));
        Arrays.setAll(sums, net -> sums[net] / sets.get(net).rows());
        return sums;
    }

    private static List<Examples> sets(List<Splits> data, Function<Splits, Examples> part) {
        List<Examples> sets = new ArrayList<>(data.size());
        data.forEach(splits -> sets.add(part.apply(splits)));
        return sets;
    }

    private static double[] shares(int[] correct, List<Examples> sets) {
        double[] shares = new double[correct.length];
        Arrays.setAll(shares, net -> (double) correct[net] / sets.get(net).rows());
        return shares;
    }
}
