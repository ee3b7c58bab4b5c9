package descent.datasets.digits;

import descent.api.Plugin;
import descent.api.Setting;
import descent.api.Text;
import descent.api.data.DataContext;
import descent.api.data.Dataset;
import descent.api.data.Splits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;

/**
 * Continuous digit recognition, after section 4.2 of Wilson and Martinez (2003). A row is a 10 ms frame of speech, and
 * its class is the part of a phoneme that is being spoken.
 *
 * @param path a folder of recordings, or null for the Free Spoken Digit Dataset
 * @param frames the number of training rows
 * @param score what hold-out and test scores measure
 */
@Plugin(id = "digits", about = "Frames of spoken digits, scored by word accuracy.")
public record Digits(
        @Setting("A folder of WAV files named like 7_anna_12.wav, in place of the Free Spoken Digit Dataset.") @Nullable
        Path path,

        @Setting(value = "The number of training frames.", min = 1)
        int frames,

        @Setting("Whether scores count the words that a decoder gets right, or the frames that the network does.")
        Score score)
        implements Dataset {

    /** What hold-out and test scores measure. */
    public enum Score {
        /** Word accuracy over whole utterances. */
        WORDS,
        /** The share of frames whose own category has the largest output. */
        FRAMES
    }

    /** The paper's 20,000 frames and its word accuracy, on the Free Spoken Digit Dataset. */
    public Digits() {
        this(null, 20_000, Score.WORDS);
    }

    @Override
    public Splits load(DataContext context) throws IOException {
        Corpus corpus = Corpus.in(path == null ? Fsdd.fetch(context.downloads()) : path);
        Random random = new Random(context.seed());
        Splicer splicer = new Splicer(random);
        List<Utterance> train = splicer.utterances(corpus.train());
        List<Utterance> holdout = splicer.utterances(corpus.holdout());
        List<Utterance> test = splicer.utterances(corpus.test());

        Aligner aligner = Aligner.trainedOn(train);
        Inputs inputs = Inputs.fittedTo(train);
        return new Splits(
                "digits",
                Categories.NAMES,
                Categories.NAMES.size(),
                inputs.of(EvenDraw.of(frames, aligner.label(train), random)),
                inputs.of(aligner.label(holdout)),
                inputs.of(aligner.label(test)),
                score == Score.WORDS ? WordAccuracy.of(holdout, test) : null,
                path == null ? List.of(Fsdd.NOTE, method(corpus)) : List.of(method(corpus)));
    }

    private static String method(Corpus corpus) {
        return ("Recordings of single digits (%s for training, %s for hold-out and %s for test) are spliced into"
                        + " utterances, and forced alignment labels their frames with %s categories.")
                .formatted(
                        Text.count(corpus.train().size()),
                        Text.count(corpus.holdout().size()),
                        Text.count(corpus.test().size()),
                        Categories.NAMES.size());
    }
}
