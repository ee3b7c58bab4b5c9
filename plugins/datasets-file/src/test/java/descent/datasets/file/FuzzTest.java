package descent.datasets.file;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import descent.api.BadInput;
import descent.api.data.Table;
import descent.api.model.Coding;
import descent.datasets.file.rows.Notation;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class FuzzTest extends FileFixture {
    private static final List<String> SEEDS = List.of(
            "id,\"a b\",c,y\n1,1.5,\"p, \"\"q\"\"\",yes\n2,?,r,no\n3,-2e3,r,yes\n",
            "Title;;\n\n1,5;x;1\n2,5;y;0\n1.000,5;x;0\n",
            "# a b y\n 1  2\t0\n3 \"4\" 1\n",
            """
            @relation r
            @attribute 'a b' real
            @attribute c {x,'y z'}
            @attribute s string
            @attribute y {0,1}
            @data
            1,x,'it\\'s',0 % c
            {0 2,1 'y z',3 1},{2}
            """,
            "+1 1:0.5 3:2 # c\n-1 qid:1 2:1e-3\n+1\n");
    private static final String NOISE = ",;\t |\"'\\{}%#@:?\n\n\r\0.-+e0199\u00e9\uFEFF";
    private static final List<String> WORDS =
            List.of("red", "dark blue", "a,b", "c;d", "say \"x\"", "it's", "\u00e9t\u00e9");

    private final Random random = new Random(1);

    @Test
    void damagedFilesAreReadOrRefusedButNeverCrash() throws IOException {
        int read = 0;
        int refused = 0;
        for (String seed : SEEDS) {
            Coding coding = coding(load(seed));
            for (int i = 0; i < Integer.getInteger("fuzz", 500); i++) {
                String text = damage(seed);
                for (Callable<?> reading : List.<Callable<?>>of(() -> rows(load(text)), () -> stream(coding, text))) {
                    try {
                        reading.call();
                        read++;
                    } catch (BadInput e) {
                        refused++;
                    } catch (Exception e) {
                        throw new AssertionError("crashed on:\n" + text, e);
                    }
                }
            }
        }
        assertThat(read).isGreaterThan(500);
        assertThat(refused).isGreaterThan(500);
    }

    private String damage(String seed) {
        StringBuilder text = new StringBuilder(seed);
        for (int edits = 1 + random.nextInt(5); edits > 0 && !text.isEmpty(); edits--) {
            int at = random.nextInt(text.length());
            int to = Math.min(text.length(), at + 1 + random.nextInt(random.nextBoolean() ? 3 : 60));
            switch (random.nextInt(4)) {
                case 0 -> text.delete(at, to);
                case 1 -> text.insert(random.nextInt(text.length()), text.substring(at, to));
                default -> text.insert(at, NOISE.charAt(random.nextInt(NOISE.length())));
            }
        }
        return text.toString();
    }

    @Test
    void randomTablesSurviveEveryDelimitedDialect() throws IOException {
        for (int i = 0; i < Integer.getInteger("fuzz", 300); i++) {
            List<List<Object>> table = table(true);
            String separator = pick(List.of(",", ", ", ";", "\t", "|", " ", "   "));
            boolean commas = separator.equals(";") && random.nextBoolean();
            boolean quoteAll = random.nextInt(4) == 0;
            String missing = pick(separator.startsWith(" ") ? List.of("?", "NA") : List.of("?", "NA", ""));
            String end = (random.nextInt(4) == 0 ? separator : "") + pick(List.of("\n", "\r\n", "\n\n"));
            Function<Object, String> spell = cell -> {
                String text = cell == null ? missing : cell.toString();
                text = commas && cell instanceof Float ? text.replace('.', ',') : text;
                boolean quote = quoteAll || text.contains("\"") || text.contains(separator.substring(0, 1));
                return quote ? '"' + text.replace("\"", "\"\"") + '"' : text;
            };
            StringBuilder text = new StringBuilder(random.nextInt(4) == 0 ? "Report\n\n" : "");
            if (random.nextBoolean()) {
                text.append(IntStream.range(0, table.get(0).size())
                        .mapToObj(c -> spell.apply("c" + c))
                        .collect(joining(separator, "", end)));
            }
            table.forEach(row -> text.append(row.stream().map(spell).collect(joining(separator, "", end))));
            assertReadsBack(text.toString(), table);
        }
    }

    @Test
    void randomTablesSurviveArff() throws IOException {
        Function<Object, String> spell = cell ->
                cell instanceof String word ? "'" + word.replace("'", "\\'") + "'" : Objects.toString(cell, "?");
        String categories =
                Stream.concat(WORDS.stream(), Stream.of("0", "1")).map(spell).collect(joining(",", "{", "}"));
        for (int i = 0; i < 100; i++) {
            List<List<Object>> table = table(true);
            int width = table.get(0).size();
            StringBuilder text = new StringBuilder("@relation r\n");
            text.append(lines(
                    width, c -> "@attribute c" + c + (table.get(1).get(c) instanceof Float ? " real" : categories)));
            text.append("@data\n");
            for (List<Object> row : table) {
                text.append(
                        random.nextBoolean()
                                ? row.stream().map(spell).collect(joining(",", "", "\n"))
                                : IntStream.range(0, width)
                                        .filter(c -> !Objects.equals(row.get(c), 0f)
                                                && !Objects.equals(row.get(c), WORDS.get(0)))
                                        .mapToObj(c -> c + " " + spell.apply(row.get(c)))
                                        .collect(joining(", ", "{", "}\n")));
            }
            assertReadsBack(text.toString(), table);
        }
    }

    @Test
    void randomTablesSurviveLibsvm() throws IOException {
        for (int i = 0; i < 100; i++) {
            List<List<Object>> table = table(false);
            int last = table.get(0).size() - 1;
            assertReadsBack(
                    lines(
                            table.size(),
                            r -> IntStream.range(0, last)
                                    .filter(c -> r == 1 || !table.get(r).get(c).equals(0f))
                                    .mapToObj(c ->
                                            " " + (c + 1) + ":" + table.get(r).get(c))
                                    .collect(joining("", table.get(r).get(last).toString(), ""))),
                    table);
        }
    }

    @Test
    void decimalsAgreeWithTheJdk() {
        for (int i = 0; i < 50_000; i++) {
            double value = random.nextGaussian() * Math.pow(10, random.nextInt(80) - 45);
            String text = switch (i % 4) {
                case 0 -> Double.toString(value);
                case 1 -> Float.toString((float) value);
                case 2 -> String.format(Locale.ROOT, "%." + random.nextInt(25) + "e", value);
                default -> String.format(Locale.ROOT, "%+." + random.nextInt(25) + "f", value);
            };
            assertThat(Notation.POINT.parse(text)).as(text).isEqualTo(Double.parseDouble(text));
        }
        assertThat(List.of(
                        "", ".", "-", "1e", "e5", "1e+", "1.2.3", "--1", "5d", "0x10", "1e999", "inf", "(1", "1,23",
                        "1-", "5+", "1e3-"))
                .noneMatch(Notation.POINT::isNumber);
    }

    private void assertReadsBack(String text, List<List<Object>> table) throws IOException {
        List<String> expected = table.stream()
                .map(row ->
                        row.stream().map(cell -> Objects.toString(cell, "_")).collect(joining("|")))
                .toList();
        try {
            Table loaded = load(text);
            assertThat(rows(loaded)).as(text).isEqualTo(expected);
            assertThat(stream(coding(loaded), text)).as(text).isEqualTo(expected);
        } catch (BadInput e) {
            throw new AssertionError("refused:\n" + text, e);
        }
    }

    /** Rows of floats, words and nulls, then a label. The first column holds floats, and the second row is full. */
    private List<List<Object>> table(boolean mixed) {
        int width = 1 + random.nextInt(6);
        int wordColumns = mixed ? random.nextInt(1 << width) & ~1 : 0;
        List<List<Object>> table = new ArrayList<>();
        for (int rows = 3 + random.nextInt(30); table.size() < rows; ) {
            List<Object> row = new ArrayList<>();
            for (int c = 0; c < width; c++) {
                Object number = random.nextInt(5) == 0 ? 0f : (random.nextInt(40_000) - 20_000) / 100f;
                Object cell = (wordColumns >> c & 1) == 1 ? pick(WORDS) : number;
                row.add(mixed && table.size() != 1 && random.nextInt(8) == 0 ? null : cell);
            }
            row.add(Integer.toString(random.nextInt(2)));
            table.add(row);
        }
        return table;
    }

    private <T> T pick(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
