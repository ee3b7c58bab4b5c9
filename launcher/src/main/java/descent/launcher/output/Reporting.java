package descent.launcher.output;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import descent.api.Text;
import descent.api.report.Figure;
import descent.api.report.Grid;
import descent.api.report.Output;
import descent.api.report.Reporter;
import descent.api.report.Run;
import descent.api.report.Section;
import descent.api.report.Status;
import descent.api.report.Study;
import descent.core.settings.Settings;
import descent.core.store.Folder;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Derives every output from a stored study. A reporter that fails is named, and the others go on. */
public final class Reporting implements Output {
    private static final List<String> ALWAYS = List.of("runs.csv", "curves.csv");
    private static final int ERRORS_SHOWN = 5;

    private final Folder folder;
    private final Terminal terminal;
    private int status;

    public Reporting(Folder folder, Terminal terminal) {
        this.folder = folder;
        this.terminal = terminal;
    }

    /** Refuses now, rather than after hours of training, if a user's own file is in the way. */
    public void checkRoom(String... others) throws IOException {
        for (String name : Stream.concat(ALWAYS.stream(), Stream.of(others)).toList()) {
            folder.requireReplaceable(name);
        }
    }

    /** Writes and prints all that {@code reporters} find; gives the exit status. */
    public int report(Study study, List<Reporter> reporters) throws IOException {
        StudyFiles files = new StudyFiles(study);
        write(ALWAYS.get(0), files::runs);
        write(ALWAYS.get(1), files::curves);
        List<Section> sections = new ArrayList<>(folder.store().preface());
        for (Reporter reporter : reporters) {
            guard("reporter " + Settings.id(reporter) + ": ", () -> sections.addAll(reporter.analyse(study)));
        }
        Map<String, Integer> uses = new HashMap<>(Map.of("runs", 1, "curves", 1));
        for (Figure figure :
                sections.stream().flatMap(section -> section.figures().stream()).toList()) {
            if (figure instanceof Grid grid && grid.file() != null) {
                // A manifest may list one reporter twice, with different settings.
                int use = uses.merge(grid.file(), 1, Integer::sum);
                String name = grid.file() + (use > 1 ? "-" + use : "");
                guard("", () -> GridFiles.write(grid, name, this));
            }
        }
        for (Reporter reporter : reporters) {
            guard(
                    "reporter " + Settings.id(reporter) + ": ",
                    () -> reporter.present(study, List.copyOf(sections), this));
        }
        noteErrors(study);
        return status;
    }

    /** Says how the runs ended, followed by {@code more}, and where the files are. */
    public void summarise(Study study, String more) throws IOException {
        Map<Status, Long> counts = study.cells().stream()
                .flatMap(cell -> cell.runs().stream())
                .collect(Collectors.groupingBy(Run::status, TreeMap::new, Collectors.counting()));
        long runs = counts.values().stream().mapToLong(count -> count).sum();
        String endings = counts.entrySet().stream()
                .map(entry -> Text.count(entry.getValue()) + " " + ending(entry.getKey()))
                .collect(joining(", "));
        print(study.name() + ": " + Text.count(runs, "run") + " in "
                + Text.count(study.cells().size(), "cell") + " (" + endings + ")" + more + ".");
        listFiles();
    }

    private static String ending(Status status) {
        return switch (status) {
            case REACHED -> "reached the target";
            case BUDGET -> "used the whole budget";
            case PATIENCE -> "stopped improving";
            case DIVERGED -> "diverged";
            case ERROR -> "ended in an error";
        };
    }

    public void listFiles() throws IOException {
        List<String> main = folder.fresh().stream()
                .filter(name -> !name.matches(".*\\.(md|tex)"))
                .toList();
        print("In " + folder.path() + ": " + String.join(", ", main));
        List<String> stale = folder.stale();
        if (!stale.isEmpty()) {
            terminal.note("Also there, from an earlier command: " + String.join(", ", stale));
        }
    }

    private void noteErrors(Study study) {
        List<String> errors = study.cells().stream()
                .flatMap(cell -> cell.runs().stream()
                        .filter(run -> run.status() == Status.ERROR)
                        .map(run -> cell.rule().label() + " failed on "
                                + cell.problem().dataset() + ": " + run.error()))
                .distinct()
                .limit(ERRORS_SHOWN)
                .toList();
        errors.forEach(error -> terminal.note("descent: " + error));
        status = Math.max(status, errors.isEmpty() ? 0 : 1);
    }

    private void guard(String context, Task task) {
        try {
            task.run();
        } catch (IOException | RuntimeException | LinkageError | AssertionError | StackOverflowError e) {
            status = Math.max(status, terminal.fail(context, e));
        }
    }

    private interface Task {
        void run() throws IOException;
    }

    @Override
    public void print(String text) {
        terminal.print(text);
    }

    @Override
    public void write(String name, Content content) throws IOException {
        folder.write(name, out -> {
            Writer writer = new BufferedWriter(new OutputStreamWriter(out, UTF_8));
            content.writeTo(writer);
            writer.flush();
        });
    }
}
