package tiltbox.released;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import tiltbox.kit.Commands;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** The files that release 0.1.0 stored, and what it printed of them. Their README says what each holds. */
final class Released {
    static final Path FOLDER = Path.of("src/test/released/0.1.0");

    private Released() {}

    static String text(String name) {
        try {
            return Files.readString(FOLDER.resolve(name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Every word of this sort that the release knew, such as each {@code event} or {@code notice}. */
    static List<String> words(String sort) {
        return vocabulary().required(sort).valueStream().map(JsonNode::asString).toList();
    }

    static JsonNode vocabulary() {
        return JsonMapper.shared().readTree(text("vocabulary.json"));
    }

    /** The names of a folder's files that end so, with the folder and without the ending. */
    static List<String> names(String folder, String ending) throws IOException {
        try (Stream<Path> files = Files.list(FOLDER.resolve(folder))) {
            return files.map(file -> folder + "/" + file.getFileName())
                    .filter(name -> name.endsWith(ending))
                    .map(name -> name.substring(0, name.length() - ending.length()))
                    .sorted()
                    .toList();
        }
    }

    /** Merely opening a database can change it, so tests work on copies. */
    static Path copy(String name, Path into) throws IOException {
        Path source = FOLDER.resolve(name);
        Path copy = into.resolve(source.getFileName());
        try (Stream<Path> files = Files.walk(source)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(source.relativize(file)));
            }
        }
        return copy;
    }

    /** What a command prints. It must succeed. */
    static String printed(Object... arguments) {
        Commands.Ran ran = Commands.tiltbox(arguments);
        assertThat(ran.status())
                .as("the status of %s: %s%s", List.of(arguments), ran.out(), ran.err())
                .isZero();
        return ran.out();
    }
}
