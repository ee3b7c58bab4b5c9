package descent.datasets.digits;

import descent.api.BadInput;
import descent.api.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The recordings of a folder, each in exactly one of three parts. */
record Corpus(List<Recording> train, List<Recording> holdout, List<Recording> test) {
    private static final int MOST_RECORDINGS = 50_000;
    private static final int FEWEST_OF_A_DIGIT = 3;
    private static final double TEST_SHARE = 0.1;
    private static final double HOLDOUT_SHARE = 0.2;

    /** Shorter paths come first, so that take 9 is before take 10. */
    private static final Comparator<Path> NUMBERED =
            Comparator.<Path>comparingInt(file -> file.toString().length()).thenComparing(Path::toString);

    /** Splits each digit's recordings: the speakers' first takes are for test, and their next for hold-out. */
    static Corpus in(Path folder) throws IOException {
        List<Recording> all =
                wavFiles(folder).stream().sorted(NUMBERED).map(Recording::of).toList();
        List<Recording> train = new ArrayList<>();
        List<Recording> holdout = new ArrayList<>();
        List<Recording> test = new ArrayList<>();
        for (int digit = 0; digit < Lexicon.DIGITS; digit++) {
            List<Recording> takes = takeByTake(all, digit);
            if (takes.size() < FEWEST_OF_A_DIGIT) {
                throw new BadInput(folder + " has " + Text.count(takes.size(), "WAV file") + " of the digit " + digit
                        + ", but each digit needs at least " + FEWEST_OF_A_DIGIT + ": for training, hold-out and test");
            }
            int testEnd = share(TEST_SHARE, takes);
            int holdoutEnd = testEnd + share(HOLDOUT_SHARE, takes);
            test.addAll(takes.subList(0, testEnd));
            holdout.addAll(takes.subList(testEnd, holdoutEnd));
            train.addAll(takes.subList(holdoutEnd, takes.size()));
        }
        return new Corpus(train, holdout, test);
    }

    private static int share(double share, List<Recording> takes) {
        return (int) Math.max(1, Math.round(share * takes.size()));
    }

    /** Every speaker's first take of {@code digit}, then every speaker's second, and so on. */
    private static List<Recording> takeByTake(List<Recording> all, int digit) {
        return Rounds.of(all.stream()
                .filter(recording -> recording.digit() == digit)
                .collect(Collectors.groupingBy(Recording::speaker, TreeMap::new, Collectors.toList()))
                .values());
    }

    private static List<Path> wavFiles(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            throw new BadInput(folder + " is not a folder");
        }
        try (Stream<Path> walk = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
            List<Path> files =
                    walk.filter(Corpus::isWav).limit(MOST_RECORDINGS + 1).toList();
            if (files.size() > MOST_RECORDINGS) {
                throw new BadInput(folder + " has more than the limit of " + Text.count(MOST_RECORDINGS, "WAV file"));
            }
            return files;
        } catch (UncheckedIOException | AccessDeniedException e) {
            throw new BadInput(folder + " cannot be listed: " + e.getMessage(), e);
        }
    }

    /** Hidden files do not count: macOS leaves one beside each file that it copies. */
    private static boolean isWav(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        return name.endsWith(".wav") && !name.startsWith(".") && !Files.isDirectory(file);
    }
}
