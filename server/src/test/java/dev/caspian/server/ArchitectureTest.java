package dev.caspian.server;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.caspian");
    private static final List<String> SERVICES = List.of("gateway", "session", "caslib", "table", "action");

    @Test
    void theLowerFloorsKnowNoFramework() {
        noClasses()
                .that()
                .resideInAnyPackage("dev.caspian.engine..", "dev.caspian.language..", "dev.caspian.sources..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.springframework..", "com.hazelcast..")
                .check(CLASSES);
    }

    @Test
    void onlyTheGridUsesHazelcast() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.caspian.grid..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("com.hazelcast..")
                .check(CLASSES);
    }

    @Test
    void noServiceUsesAnother() {
        for (String service : SERVICES) {
            String[] others = SERVICES.stream()
                    .filter(other -> !other.equals(service))
                    .map(other -> "dev.caspian." + other + "..")
                    .toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAPackage("dev.caspian." + service + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(others)
                    .check(CLASSES);
        }
    }

    @Test
    void packagesFormNoCycles() {
        slices().matching("dev.caspian.(**)").should().beFreeOfCycles().check(CLASSES);
    }
}
