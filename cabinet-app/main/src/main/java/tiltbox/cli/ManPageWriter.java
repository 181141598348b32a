package tiltbox.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import tiltbox.runtime.Release;

/** Writes the man page and the shell completion for tools/package, from the commands' own declarations. */
public final class ManPageWriter {
    private static final String ENDING = """
            .SH FILES
            .TP
            /etc/tiltbox/cabinet.toml
            The cabinet's hardware.
            .TP
            /var/lib/tiltbox
            The cabinet's books, scores and adjustments, which commands use under sudo.
            .TP
            ~/.local/share/tiltbox
            The same for a desktop cabinet.
            .TP
            /usr/share/doc/tiltbox
            The manual, with examples and wiring.
            .SH EXIT STATUS
            0 when done, 1 if a check failed, 2 for bad usage or input, 3 for a failure while running.
            """;

    private ManPageWriter() {}

    /** The argument is "man" or "bash". */
    public static void main(String[] arguments) {
        System.out.writeBytes((arguments[0].equals("man") ? page() : completion()).getBytes(UTF_8));
        System.out.flush();
    }

    static String completion() {
        return AutoComplete.bash("tiltbox", Main.commands(""));
    }

    static String page() {
        CommandLine root = Main.commands("");
        StringBuilder page = new StringBuilder("""
                .TH TILTBOX 1 "" "tiltbox %s"
                .SH NAME
                tiltbox \\- %s
                .SH SYNOPSIS
                .B tiltbox
                .RI [ COMMAND " [" ARGUMENT ]...]
                .SH DESCRIPTION
                With no command it runs the cabinet. Every command takes \\-\\-help.
                .SH COMMANDS
                """.formatted(
                        Release.version(),
                        text(root.getCommandSpec().usageMessage().description()).substring(2)));
        commands(root, page);
        return page.append(ENDING).toString();
    }

    private static void commands(CommandLine parent, StringBuilder page) {
        for (Help help : parent.getHelp().subcommands().values()) {
            CommandSpec command = help.commandSpec();
            page.append(".SS ").append(text(command.qualifiedName())).append('\n');
            page.append(text(command.usageMessage().description())).append('\n');
            command.positionalParameters().forEach(parameter -> item(parameter.paramLabel(), parameter, page));
            for (OptionSpec option : command.options()) {
                if (!option.usageHelp() && !option.versionHelp()) {
                    String value = option.arity().max() > 0 ? " " + option.paramLabel() : "";
                    item(option.longestName() + value, option, page);
                }
            }
            commands(command.commandLine(), page);
        }
    }

    private static void item(String name, ArgSpec argument, StringBuilder page) {
        if (!argument.hidden()) {
            page.append(".TP\n\\fB%s\\fR\n%s\n".formatted(text(name), text(argument.description())));
        }
    }

    /** Each line begins with an empty character, so that none can be taken for a request. */
    private static String text(String... lines) {
        return Arrays.stream(lines)
                .flatMap(line -> line.replace("%n", "\n").lines())
                .map(line -> "\\&" + line.replace("\\", "\\e").replace("-", "\\-"))
                .collect(joining("\n"));
    }
}
