package descent.datasets.uci;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import descent.api.BadInput;
import descent.api.data.Column;
import descent.api.data.DataContext;
import descent.api.data.Downloads.Source;
import descent.api.data.Table;
import descent.datasets.uci.Uci.Rows;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.aggregator.ArgumentsAccessor;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The tasks that download are checked against their real files only where DESCENT_MIRROR names a folder. */
class UciTest {
    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/tasks.csv")
    void holdsWhatTheRepositorysFilesHold(String task, int rows, int attributes, String fingerprint)
            throws IOException {
        Table table = load(task, Rows.ALL, 1);
        assertThat(table.name()).isEqualTo(task);
        assertThat(table.rows()).isEqualTo(rows);
        assertThat(table.columns().stream().filter(column -> !(column instanceof Column.Ignored)))
                .hasSize(attributes);
        assertThat(table.columns()).extracting(Column::name).doesNotHaveDuplicates();
        assertThat(fingerprint(table)).isEqualTo(fingerprint);
        assertThat(table.notes().get(0)).contains("Credit: ", "UCI Machine Learning Repository");
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "/tasks.csv")
    @CsvSource({"led-creator, , , , 600, 10", "led-creator-17, , , , 6000, 10"})
    void thePapersRowsGiveItsTrainingSize(ArgumentsAccessor expected) throws IOException {
        Table table = load(expected.getString(0), Rows.PAPER, 1);
        assertThat(Math.round(0.6 * table.rows())).isEqualTo(expected.getLong(4));
        assertThat(table.target().levels()).hasSize(expected.getInteger(5));
        assertThat(table.columns()).extracting(Column::missing).containsOnly(0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"zoo", "led-creator"})
    void randomRowsFollowFromTheSeed(String task) throws IOException {
        assertThat(fingerprint(load(task, Rows.PAPER, 1)))
                .isEqualTo(fingerprint(load(task, Rows.PAPER, 1)))
                .isNotEqualTo(fingerprint(load(task, Rows.PAPER, 2)));
    }

    @Test
    void onlyAGeneratedTaskTakesAnotherSize() throws IOException {
        assertThat(new Uci("led-creator", Rows.ALL, 77)
                        .load(new DataContext(1, null))
                        .rows())
                .isEqualTo(77);
        assertThatThrownBy(() -> new Uci("iris", Rows.ALL, 77)).hasMessageContaining("applies only to led-creator");
    }

    @Test
    void aSubsetKeepsEachClassesShareAndSaysWhatItIs() throws IOException {
        Table table = load("shuttle", Rows.PAPER, 7);
        List<String> classes = cells(table.target());
        Map.of("1", 45_586, "2", 50, "3", 171, "4", 8903, "5", 3267, "6", 10, "7", 13)
                .forEach((name, all) -> assertThat((double) Collections.frequency(classes, name))
                        .isCloseTo(all * 9253.0 / 58_000, within(1.0)));
        assertThat(table.notes()).last().asString().startsWith("9,253 of 58,000 rows are used: a seeded");
    }

    @Test
    void ledHasTheKnownBayesRateAndNoiseThatTellsNothing() throws IOException {
        Table table = load("led-creator-17", Rows.ALL, 1);
        assertThat(table.columns()).hasSize(24);
        assertThat(accuracyOfTheCommonestClass(table, 0, 7)).isCloseTo(0.74, within(0.02));
        assertThat(accuracyOfTheCommonestClass(table, 7, 10)).isCloseTo(0.11, within(0.02));
    }

    @Test
    void allStandsForTheTwentySixTasks() {
        assertThat(new Uci("all", Rows.PAPER).expand())
                .hasSize(26)
                .doesNotHaveDuplicates()
                .startsWith(new Uci("bridges", Rows.PAPER))
                .endsWith(new Uci("letter-recognition", Rows.PAPER));
        assertThat(new Uci().expand()).containsExactly(new Uci());
        assertThatThrownBy(() -> load("all", Rows.ALL, 1)).isInstanceOf(BadInput.class);
    }

    @ParameterizedTest
    @CsvSource({"irsi, iris", "ALL, all", "mushrooms, mushroom"})
    void suggestsTheNearestTask(String typo, String task) {
        assertThatThrownBy(() -> new Uci(typo, Rows.ALL))
                .isInstanceOf(BadInput.class)
                .hasMessageContaining("Did you mean \"" + task + "\"?");
    }

    @Test
    void downloadsFromTheLegacyAddressAndThenTheZip(@TempDir Path mirror) throws IOException {
        Files.writeString(Files.createDirectories(mirror.resolve("uci/bridges")).resolve("bridges.data.version1"), """
                B1,M,1,1900,RR,?,2,N,DECK,IRON,?,S,ARCH
                B2,A,2,1901,RR,.5,2,N,DECK,IRON,LONG,S,?

                B3,A,3,1902,RR,700,2,G,DECK,WOOD,LONG,F,WOOD
                """);
        FolderDownloads downloads = new FolderDownloads(mirror.toString());
        Table table = new Uci("bridges", Rows.ALL).load(new DataContext(1, downloads));

        assertThat(downloads.sources)
                .extracting(Source::url)
                .map(URI::getPath)
                .containsExactly(
                        "/ml/machine-learning-databases/bridges/bridges.data.version1",
                        "/static/public/18/pittsburgh+bridges.zip");
        assertThat(downloads.sources).extracting(Source::member).containsExactly(null, "bridges.data.version1");
        assertThat(cells(table.target())).containsExactly("ARCH", "WOOD");
        assertThat(((Column.Numeric) table.columns().get(5)).values()).containsExactly(Float.NaN, 700);
        assertThat(cells(table.columns().get(10))).containsExactly("?", "LONG");
        assertThat(table.notes()).contains("2 of 3 rows are used: those with a class.");
    }

    private static Table load(String task, Rows rows, long seed) throws IOException {
        return new Uci(task, rows).load(new DataContext(seed, new FolderDownloads(System.getenv("DESCENT_MIRROR"))));
    }

    /** The CRC-32 of every cell with a comma after it, column by column with the class last. */
    private static String fingerprint(Table table) {
        CRC32 crc = new CRC32();
        Stream.concat(table.columns().stream(), Stream.of(table.target()))
                .flatMap(column -> cells(column).stream())
                .forEach(cell -> crc.update((cell + ",").getBytes(UTF_8)));
        return HexFormat.of().toHexDigits((int) crc.getValue());
    }

    /** A category as its name, a number as its float bits in decimal, and a missing cell as a question mark. */
    private static List<String> cells(Column column) {
        if (column instanceof Column.Nominal nominal) {
            return Arrays.stream(nominal.codes())
                    .mapToObj(code -> code < 0 ? "?" : nominal.levels().get(code))
                    .toList();
        }
        if (column instanceof Column.Numeric numeric) {
            return IntStream.range(0, column.rows())
                    .mapToObj(row -> numeric.values()[row])
                    .map(value -> value.isNaN() ? "?" : Integer.toString(Float.floatToIntBits(value)))
                    .toList();
        }
        return List.of();
    }

    /** The score of answering each pattern of the given bit columns with the class that it has most often. */
    private static double accuracyOfTheCommonestClass(Table table, int from, int to) {
        int[][] counts = new int[1 << (to - from)][10];
        for (int row = 0; row < table.rows(); row++) {
            int pattern = 0;
            for (Column column : table.columns().subList(from, to)) {
                pattern = 2 * pattern + (int) ((Column.Numeric) column).values()[row];
            }
            counts[pattern][table.target().codes()[row]]++;
        }
        return Arrays.stream(counts)
                        .mapToDouble(each -> Arrays.stream(each).max().orElseThrow())
                        .sum()
                / table.rows();
    }
}
