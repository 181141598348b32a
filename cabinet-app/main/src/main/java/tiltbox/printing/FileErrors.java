package tiltbox.printing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;
import tiltbox.hal.io.BadInputException;

/** Says in plain words why a file could not be used. Java's own messages often give only its name. */
public final class FileErrors {
    private FileErrors() {}

    /** For a file that the user named and that cannot be opened. */
    public static BadInputException opening(Object file, IOException failure) {
        return new BadInputException(file + ": " + cause(failure));
    }

    /** For a file that failed after it was open. */
    public static UncheckedIOException using(Object file, IOException failure) {
        return new UncheckedIOException(file + ": " + cause(failure), failure);
    }

    private static String cause(IOException failure) {
        return switch (failure) {
            case NoSuchFileException _ -> "no such file or folder";
            case AccessDeniedException _ -> "permission denied";
            case FileSystemException system -> Objects.requireNonNullElse(system.getReason(), system.toString());
            default -> Objects.requireNonNullElse(failure.getMessage(), failure.toString());
        };
    }
}
