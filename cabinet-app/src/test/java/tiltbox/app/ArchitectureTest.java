package tiltbox.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaCall;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.core.importer.Location;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.junit.CacheMode;
import com.tngtech.archunit.lang.ArchRule;
import java.util.Set;

/** The boundaries that docs/architecture.md describes. */
@AnalyzeClasses(
        packages = "tiltbox",
        importOptions = ArchitectureTest.ProductOnly.class,
        cacheMode = CacheMode.PER_CLASS)
class ArchitectureTest {
    static final class ProductOnly implements ImportOption {
        @Override
        public boolean includes(Location location) {
            return !location.contains("/test-classes/");
        }
    }

    private static final DescribedPredicate<JavaClass> PURE = resideInAnyPackage(
                    "tiltbox.physics..",
                    "tiltbox.hal.io..",
                    "tiltbox.hal.conditioning..",
                    "tiltbox.app.books..",
                    "tiltbox.app.events..",
                    "tiltbox.app.games..",
                    "tiltbox.app.league",
                    "tiltbox.app.machine..",
                    "tiltbox.app.money..",
                    "tiltbox.app.operator..",
                    "tiltbox.app.scores..",
                    "tiltbox.app.settings..",
                    "tiltbox.app.sound",
                    "tiltbox.app.tilt..")
            .and(not(resideInAPackage("..view..")))
            .as("the pure parts");

    private static final Set<String> INEXACT = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "exp", "expm1", "log",
            "log10", "log1p", "pow", "cbrt", "hypot", "random");

    @ArchTest
    static final ArchRule NO_PACKAGE_CYCLES =
            slices().matching("tiltbox.(**)").should().beFreeOfCycles();

    @ArchTest
    static final ArchRule DRIVER_LIBRARIES_STAY_IN_HAL =
            onlyIn(Set.of("tiltbox.hal.."), "com.pi4j..", "com.fazecast..");

    @ArchTest
    static final ArchRule SQL_STAYS_IN_THE_STORE = onlyIn(Set.of("tiltbox.app.store.."), "java.sql..", "org.sqlite..");

    @ArchTest
    static final ArchRule LWJGL_STAYS_BEHIND_DISPLAY_SOUND_AND_DESKTOP = onlyIn(
            Set.of("tiltbox.app.display..", "tiltbox.app.desktop..", "tiltbox.app.sound.synth.."), "org.lwjgl..");

    @ArchTest
    static final ArchRule NOTHING_USES_THE_COMMAND_LINE =
            onlyIn(Set.of("tiltbox.app.cli.."), "tiltbox.app.cli..", "picocli..");

    @ArchTest
    static final ArchRule GAMES_DO_NOT_KNOW_EACH_OTHER = slices().matching("tiltbox.app.games.(*)..")
            .should()
            .notDependOnEachOther()
            .ignoreDependency(DescribedPredicate.alwaysTrue(), resideInAPackage("tiltbox.app.games.pinball.."))
            .allowEmptyShould(true);

    @ArchTest
    static final ArchRule ONLY_NUDGE_KNOWS_ITS_TABLE = onlyIn(Set.of("tiltbox..nudge.."), "tiltbox.physics.nudge..");

    @ArchTest
    static final ArchRule PURE_PARTS_DO_NO_IO_AND_DRAW_NOTHING = noClasses()
            .that(PURE)
            .should()
            .dependOnClassesThat(resideInAnyPackage(
                            "java.nio.file..",
                            "java.nio.channels..",
                            "java.net..",
                            "java.lang.foreign..",
                            "org.slf4j..",
                            "tiltbox.hal.system..",
                            "tiltbox.app.store..",
                            "tiltbox.app.display..",
                            "tiltbox.app.look..",
                            "..view..")
                    .or(describe(
                            "files, clocks and unseeded chance",
                            type -> type.getName()
                                    .matches("java\\.io\\.(File.*|PrintStream)|java\\.time\\.(Clock|InstantSource)"
                                            + "|java\\.lang\\.Thread|java\\.util\\.(concurrent\\.)?\\w*Random"))));

    @ArchTest
    static final ArchRule PURE_PARTS_READ_NO_CLOCK_AND_COMPUTE_EXACTLY = noClasses()
            .that(PURE)
            .should()
            .callCodeUnitWhere(describe("it reads a clock or may differ between processors", ArchitectureTest::impure));

    private static boolean impure(JavaCall<?> call) {
        String owner = call.getTargetOwner().getName();
        String name = call.getName();
        return (owner.equals("java.lang.Math") && INEXACT.contains(name))
                || (owner.equals("java.lang.System") && !name.equals("arraycopy"))
                || (owner.startsWith("java.time.")
                        && Set.of("now", "systemDefault").contains(name));
    }

    private static ArchRule onlyIn(Set<String> homes, String... used) {
        return noClasses()
                .that()
                .resideOutsideOfPackages(homes.toArray(String[]::new))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used);
    }
}
