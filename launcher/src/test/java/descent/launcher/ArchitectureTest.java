package descent.launcher;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Holds the code to the page on its architecture. */
class ArchitectureTest {
    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("descent");

    /** In the order of the stages. */
    private static final List<String> PACKAGES = List.of(
            "descent.api..",
            "descent.core.settings",
            "descent.core.identity",
            "descent.core.experiment",
            "descent.core.download",
            "descent.core.prepare",
            "descent.core.backend..",
            "descent.core.model",
            "descent.core.plan",
            "descent.core.train",
            "descent.core.store",
            "descent.core.sweep",
            "descent.core",
            "descent.launcher.plugins",
            "descent.launcher.manifest",
            "descent.launcher.output",
            "descent.launcher.cluster",
            "descent.launcher.tune",
            "descent.launcher.authoring",
            "descent.launcher.commands",
            "descent.launcher");

    @Test
    void everyClassIsInAStage() {
        noClasses()
                .should()
                .resideOutsideOfPackages(PACKAGES.toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void aPackageDependsOnlyOnEarlierStages() {
        for (int stage = 0; stage < PACKAGES.size() - 1; stage++) {
            String[] later = PACKAGES.subList(stage + 1, PACKAGES.size()).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage(PACKAGES.get(stage))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(later)
                    .check(CODE);
        }
    }

    @Test
    void noPluginHasACycleAmongItsPackages() throws IOException {
        try (Stream<Path> plugins = Files.list(Path.of("../plugins"))) {
            List<Path> classes = plugins.map(plugin -> plugin.resolve("target/classes"))
                    .filter(Files::isDirectory)
                    .toList();
            slices().matching("descent.(**)")
                    .should()
                    .beFreeOfCycles()
                    .check(new ClassFileImporter().importPaths(classes));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "jdk.incubator.vector, descent.core.backend.vector",
        "descent.core.backend.vector, descent.core.backend..",
        "org.ejml.., descent.core.backend.plain",
        "java.sql, descent.core.store",
        "org.pf4j, descent.launcher.plugins"
    })
    void aLibraryIsUsedInOnePlace(String library, String user) {
        noClasses()
                .that()
                .resideOutsideOfPackage(user)
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library)
                .check(CODE);
    }
}
