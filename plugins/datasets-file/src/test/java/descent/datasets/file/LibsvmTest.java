package descent.datasets.file;

import static org.assertj.core.api.Assertions.assertThat;

import descent.api.data.Table;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibsvmTest extends FileFixture {
    @Test
    void indexesThatAreLeftOutAreZero() throws IOException {
        Table table = load("# made by hand\n+1 1:0.5 3:-2 \n-1\n\n1 qid:7\t2:1e1 # why\n");
        assertThat(names(table)).containsExactly("1", "2", "3", "label");
        assertThat(rows(table)).containsExactly("0.5|0.0|-2.0|+1", "0.0|0.0|0.0|-1", "0.0|10.0|0.0|+1");
    }

    @Test
    void indexesMayCountFromZero() throws IOException {
        assertThat(names(load("1 1:5\n0 0:2\n"))).containsExactly("0", "1", "label");
    }

    @Test
    void timesOfDayDoNotMakeATableLibsvm() throws IOException {
        assertThat(names(load("day,x,y\nMon 12:30,1,a\nTue 12:30,5,b\nMon 12:30,7,b\n")))
                .containsExactly("day", "x", "y");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1 2:1 1:1        | indexes must rise
            1 1:1 1:2        | indexes must rise
            1 1:1 7          | "7" is not of the form index:value
            1 -1:1           | "-1:1" is not of the form index:value
            1 1:x            | "x" is not a finite number
            1,2 1:1          | several labels
            1 2000000000:1   | past the limit of 100,000 columns
            1 99999999999999999999:1 | past the limit of 100,000 columns
            """)
    void aBadLineIsRefused(String line, String cause) {
        assertRefused(() -> load("1 1:1\n0 2:1\n" + line)).hasMessageContainingAll("line 3", cause);
    }
}
