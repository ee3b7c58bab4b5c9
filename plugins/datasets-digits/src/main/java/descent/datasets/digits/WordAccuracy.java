package descent.datasets.digits;

import descent.api.data.Scorer;
import java.util.List;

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

    /** With no evidence for a word the decoder hears none, and every word is a deletion. */
    @Override
    public double chance() {
        return 0;
    }

    @Override
    public Tally start(Part part) {
        return new Errors(part == Part.HOLDOUT ? holdout : test);
    }

    /** The fewest substitutions, deletions and insertions that turn {@code spoken} into {@code heard}. */
    static int editDistance(List<Integer> spoken, List<Integer> heard) {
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

    private static final class Errors implements Tally {
        private final List<Transcript> transcripts;
        private final Decoder decoder;
        private int utterance;
        private int words;
        private int errors;

        Errors(List<Transcript> transcripts) {
            this.transcripts = transcripts;
            decoder = new Decoder(
                    transcripts.stream().mapToInt(Transcript::frames).max().orElseThrow());
        }

        @Override
        public void add(float[] outputs) {
            decoder.add(outputs);
            Transcript transcript = transcripts.get(utterance);
            if (decoder.frames() == transcript.frames()) {
                errors += editDistance(transcript.digits(), decoder.finish());
                words += transcript.digits().size();
                utterance++;
            }
        }

        @Override
        public double score() {
            return (double) (words - errors) / words;
        }
    }
}
