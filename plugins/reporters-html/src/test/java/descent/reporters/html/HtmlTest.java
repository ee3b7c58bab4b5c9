package descent.reporters.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import descent.api.report.Section;
import java.io.IOException;
import java.util.List;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlTest {
    @Test
    void opensWithTheFindingsAndEndsWithTheManifest() throws IOException {
        Section speed = new Section("Speed", List.of("Batch lost."), List.of(), List.of());
        Section silent = new Section("Silent", List.of(), List.of(), List.of("Skipped."));

        Document page = Jsoup.parse(Studies.page(Studies.sweep(1, 2, 2, 2, 5), speed, silent));

        assertThat(page.select("h2").eachText())
                .containsExactly("Findings", "Speed", "Silent", "Learning curves", "Cells", "Datasets", "Provenance");
        assertThat(page.select("#findings p").eachText()).containsExactly("Batch lost.");
        assertThat(page.select("pre").text()).isEqualTo("{\"trials\": 2}");
    }

    @ParameterizedTest
    @ValueSource(strings = {"</script><b>bold</b>", "\" onclick=\"x", "<!-- &amp; '"})
    void namesStayText(String name) throws IOException {
        Document page = Jsoup.parse(Studies.pageNamed(name));

        assertThat(structure(page)).isEqualTo(structure(Jsoup.parse(Studies.pageNamed("plain"))));
        assertThat(page.select("h1").text()).isEqualTo(name);
        assertThat(page.select(".chart").attr("data-x-label")).isEqualTo(name);
    }

    @ParameterizedTest
    @CsvSource({"26, 2, 4, 10, 10000", "250, 5, 4, 3, 1000", "5000, 1, 1, 2, 120"})
    void staysUnderTenMegabytes(int problems, int rules, int rates, int trials, int scorings) throws IOException {
        assertThat(Studies.page(Studies.sweep(problems, rules, rates, trials, scorings))
                        .getBytes(UTF_8)
                        .length)
                .isLessThan(10_000_000);
    }

    private static List<String> structure(Document page) {
        return page.getAllElements().stream().map(HtmlTest::outline).toList();
    }

    private static String outline(Element element) {
        return element.tagName() + element.attributesSize();
    }
}
