package descent.datasets.digits;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import descent.api.BadInput;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CorpusTest {
    @TempDir
    Path folder;

    private static int take(Recording recording) {
        return Integer.parseInt(recording.file().getFileName().toString().replaceAll(".*_|\\.wav", ""));
    }

    @Test
    void fiftyTakesSplitAtFiveAndFifteen() throws IOException {
        Audio.corpus(folder, 50, "al", "barbara");

        Corpus corpus = Corpus.in(folder);

        assertThat(corpus.test()).hasSize(100).allMatch(recording -> take(recording) < 5);
        assertThat(corpus.holdout()).hasSize(200).allMatch(recording -> take(recording) >= 5 && take(recording) < 15);
        assertThat(corpus.train()).hasSize(700).allMatch(recording -> take(recording) >= 15);
    }

    @Test
    void foldersWithinAreReadAndOtherFilesAreNot() throws IOException {
        for (String speaker : List.of("a", "b", "c")) {
            Audio.corpus(Files.createDirectory(folder.resolve(speaker)), 1, speaker);
        }
        Files.writeString(folder.resolve("notes.txt"), "");
        Files.writeString(folder.resolve("._1_a_0.wav"), "");

        Corpus corpus = Corpus.in(folder);

        assertThat(corpus.test()).hasSize(10).extracting(Recording::speaker).containsOnly("a");
        assertThat(corpus.holdout()).hasSize(10).extracting(Recording::speaker).containsOnly("b");
        assertThat(corpus.train()).hasSize(10).extracting(Recording::speaker).containsOnly("c");
    }

    @ParameterizedTest
    @CsvSource({
        "7_anna_12.wav, 7, anna",
        "0-jo-ann-2.WAV, 0, jo-ann",
        "3_12.wav, 3, ''",
        "9.wav, 9, ''",
        "4 (2).wav, 4, ''"
    })
    void aNameGivesTheDigitAndTheSpeaker(String name, int digit, String speaker) {
        assertThat(Recording.of(Path.of(name))).isEqualTo(new Recording(Path.of(name), digit, speaker));
    }

    @ParameterizedTest
    @ValueSource(strings = {"seven.wav", "12_anna_0.wav", "anna_7.wav"})
    void anyOtherNameIsRefused(String name) {
        assertThatThrownBy(() -> Recording.of(Path.of(name)))
                .isInstanceOf(BadInput.class)
                .hasMessageStartingWith(name);
    }

    @Test
    void tooFewRecordingsAreRefused() throws IOException {
        Audio.corpus(folder, 3, "al");
        Files.delete(folder.resolve("4_al_1.wav"));

        assertThatThrownBy(() -> Corpus.in(folder))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("2 WAV files of the digit 4");
        assertThatThrownBy(() -> Corpus.in(folder.resolve("absent")))
                .isInstanceOf(BadInput.class)
                .hasMessageEndingWith("absent is not a folder");
    }
}
