package tiltbox.kit;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tiltbox.cli.Main;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the tiltbox command, in this process or in one of its own. */
public final class Commands {
    /** The top of the checkout; tests run in their module's folder. */
    public static final Path ROOT = Path.of("../..").toAbsolutePath().normalize();

    public record Ran(int status, String out, String err) {
        /** Each line of the output, as JSON. */
        public List<JsonNode> json() {
            return out.lines().map(JsonMapper.shared()::readTree).toList();
        }
    }

    private Commands() {}

    public static Ran tiltbox(Object... arguments) {
        Studio.close();
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.execute(
                new PrintWriter(out), new PrintWriter(err), texts(arguments).toArray(String[]::new));
        return new Ran(status, out.toString(), err.toString());
    }

    /** A JVM of its own, with no display and no sound unless the caller's environment gives it them. */
    public static ProcessBuilder process(Object... arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "@" + ROOT.resolve("config/jvm.options"),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName()));
        command.addAll(texts(arguments));
        ProcessBuilder process = new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
        process.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        process.environment().put("SDL_VIDEO_DRIVER", "x11");
        process.environment().put("SDL_AUDIO_DRIVER", "dummy");
        return process;
    }

    private static List<String> texts(Object... arguments) {
        return Arrays.stream(arguments).map(String::valueOf).toList();
    }
}
