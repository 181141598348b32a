package tiltbox.core.machine;

import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Keeps a bug in one page or one view from stopping the cabinet. */
public record ExceptionGuard(Consumer<RuntimeException> bugs) {
    /** Does the work, and says whether it got to the end. Its subjects are passed so that a caller need not allocate. */
    public <A, B> boolean survives(BiConsumer<A, B> work, A first, B second) {
        try {
            work.accept(first, second);
            return true;
        } catch (RuntimeException bug) {
            bugs.accept(bug);
            return false;
        }
    }

    public <A> boolean survives(Consumer<A> work, A subject) {
        return survives(Consumer::accept, work, subject);
    }
}
