package tiltbox;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.AccessTarget.CodeUnitAccessTarget;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaFieldAccess;
import com.tngtech.archunit.core.domain.JavaMethod;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Judges from the bytecode whether an access could change the machine or a game. It could if it sets one of their
 * fields, changes a collection or runs an action, or if it reaches one of their methods that returns nothing or makes
 * such an access in its turn. It cannot see a store into an array.
 */
final class Mutators {
    private static final DescribedPredicate<JavaClass> STATE = resideInAnyPackage(
            "tiltbox.core..", "tiltbox.games..", "tiltbox.physics..", "tiltbox.hal.conditioning..", "tiltbox.hal.io..");

    /** A screen that keeps a collection of its own names its concrete type, so these are the ones that are handed out. */
    private static final String JDK_MUTATORS = "java\\.lang\\.Runnable\\.run.*|java\\.util\\.(Collection|List|Set|Map)"
            + "\\.(add|remove|retain|clear|set|sort|put|replace|compute|merge).*";

    private Mutators() {}

    /** Those that are harmless are named as {@code Class.method}. */
    static DescribedPredicate<JavaAccess<?>> except(Set<String> harmless) {
        return DescribedPredicate.describe(
                "it could change the machine or a game", access -> changes(access, harmless, new HashSet<>()));
    }

    private static boolean changes(JavaAccess<?> access, Set<String> harmless, Set<JavaMethod> seen) {
        JavaClass owner = access.getTargetOwner();
        if (harmless.contains(owner.getSimpleName() + "." + access.getName())) {
            return false;
        } else if (!STATE.test(owner)) {
            // The games' views gather their art in lists of their own.
            return access.getTarget().getFullName().matches(JDK_MUTATORS)
                    && !access.getOriginOwner().getPackageName().startsWith("tiltbox.ui.games");
        } else if (access instanceof JavaFieldAccess field) {
            return field.getAccessType() == JavaFieldAccess.AccessType.SET;
        }
        return reached((CodeUnitAccessTarget) access.getTarget())
                .filter(seen::add)
                .anyMatch(method -> method.getRawReturnType().isEquivalentTo(void.class)
                        || method.getAccessesFromSelf().stream().anyMatch(next -> changes(next, harmless, seen)));
    }

    /** The method named, and all that override it. A constructor makes something new, and is not followed. */
    private static Stream<JavaMethod> reached(CodeUnitAccessTarget target) {
        Stream<JavaMethod> overrides = target.getOwner().getAllSubclasses().stream()
                .flatMap(type -> type.getMethods().stream())
                .filter(method -> method.getName().equals(target.getName())
                        && method.getRawParameterTypes().equals(target.getRawParameterTypes()));
        return Stream.concat(
                target.resolveMember().stream()
                        .filter(JavaMethod.class::isInstance)
                        .map(JavaMethod.class::cast),
                overrides);
    }
}
