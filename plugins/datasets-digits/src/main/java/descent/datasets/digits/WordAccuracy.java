package descent.datasets.digits;

import descent.api.data.Scorer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** 1 − (substitutions + deletions + insertions) / words, over all utterances. Many insertions can make it negative. */
record WordAccuracy(List<Transcript> holdout, List<Transcript> test) implements Scorer {
    /** The digits that were spoken in the next so many frames. */
    record Transcript(List<Integer> digits, int frames) {
        static Transcript of(Utterance utterance) {
            return new Transcript(
                    utterance.words().stream().map(Utterance.Word::digit).toList(), utterance.features().length);
        }
    }

    static WordAccuracy of(List<Utterance> holdout, List<Utterance> test) {
        return new WordAccuracy(
                holdout.stream().map(Transcript::of).toList(),
                test.stream().map(Transcript::of).toList());
    }

    @Override
    public String name() {
        return "word accuracy";
    }

    /** The hold-out score of hearing one and the same digit in every utterance, as an untrained network tends to. */
    @Override
    public double chance() {
        return IntStream.range(0, Lexicon.DIGITS)
                .mapToDouble(digit -> accuracy(holdout, Collections.nCopies(holdout.size(), List.of(digit))))
                .max()
                .orElseThrow();
    }

    @Override
    public Tally start(Part part) {
        return new Listener(part == Part.HOLDOUT ? holdout : test);
    }

    private static double accuracy(List<Transcript> spoken, List<List<Integer>> heard) {
        int words = 0;
        int errors = 0;
        for (int i = 0; i < spoken.size(); i++) {
            words += spoken.get(i).digits().size();
            errors += editDistance(spoken.get(i).digits(), heard.get(i));
        }
        return (double) (words - errors) / words;
    }

    /** The fewest substitutions, deletions and insertions that turn {@code spoken} into {@code heard}. */
    private static int editDistance(List<Integer> spoken, List<Integer> heard) {
        int[][] edits = new int[spoken.size() + 1][heard.size() + 1];
        for (int s = 0; s <= spoken.size(); s++) {
            for (int h = 0; h <= heard.size(); h++) {
                if (s == 0 || h == 0) {
                    edits[s][h] = s + h;
                } else {
                    int paired = edits[s - 1][h - 1] + (spoken.get(s - 1).equals(heard.get(h - 1)) ? 0 : 1);
                    edits[s][h] = Math.min(paired, 1 + Math.min(edits[s - 1][h], edits[s][h - 1]));
                }
            }
        }
        return edits[spoken.size()][heard.size()];
    }

    private static final class Listener implements Tally {
        private final List<Transcript> transcripts;
        private final Decoder decoder;
        private final List<List<Integer>> heard = new ArrayList<>();

        Listener(List<Transcript> transcripts) {
            this.transcripts = transcripts;
            decoder = new Decoder(
                    transcripts.stream().mapToInt(Transcript::frames).max().orElseThrow());
        }

        @Override
        public void add(float[] outputs) {
            decoder.add(outputs);
            if (decoder.frames() == transcripts.get(heard.size()).frames()) {
                heard.add(decoder.finish());
            }
        }

        @Override
        public double score() {
            return accuracy(transcripts, heard);
        }
    }
}
