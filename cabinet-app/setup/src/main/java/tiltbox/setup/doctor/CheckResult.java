package tiltbox.setup.doctor;

/**
 * What one check found.
 *
 * @param fix what to do about it; empty only if there is nothing to do
 */
public record CheckResult(String check, Grade grade, String found, String fix) {
    public enum Grade {
        OK,
        /** It does not apply here, or cannot be looked at just now. */
        SKIP,
        /** The cabinet works, but not as well or as safely as it should. */
        WARN,
        FAIL
    }

    static CheckResult ok(String check, String found) {
        return new CheckResult(check, Grade.OK, found, "");
    }

    static CheckResult skip(String check, String why) {
        return new CheckResult(check, Grade.SKIP, why, "");
    }

    static CheckResult warn(String check, String found, String fix) {
        return new CheckResult(check, Grade.WARN, found, fix);
    }

    static CheckResult fail(String check, String found, String fix) {
        return new CheckResult(check, Grade.FAIL, found, fix);
    }
}
