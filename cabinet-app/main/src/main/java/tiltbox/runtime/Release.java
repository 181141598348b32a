package tiltbox.runtime;

import java.util.Objects;

/** Which Tiltbox this is. */
public final class Release {
    private Release() {}

    public static String version() {
        return Objects.requireNonNullElse(Release.class.getPackage().getImplementationVersion(), "(not packaged)");
    }
}
