package tiltbox.runtime;

import ch.qos.logback.classic.ClassicConstants;
import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.core.joran.spi.JoranException;
import ch.qos.logback.core.spi.ContextAwareBase;
import ch.qos.logback.core.status.Status;
import java.io.File;
import java.util.List;
import java.util.stream.Stream;

/**
 * Sets Logback up from the file that the launcher names, and otherwise from the built-in copy of config/logback.xml.
 * Left to itself, Logback would answer a mistyped file by logging nothing, or everything.
 */
public final class LogSetup extends ContextAwareBase implements Configurator {
    @Override
    public ExecutionStatus configure(LoggerContext log) {
        String file = System.getProperty(ClassicConstants.CONFIG_FILE_PROPERTY);
        Logger root = log.getLogger(Logger.ROOT_LOGGER_NAME);
        boolean usable =
                file != null && read(log, file) && root.iteratorForAppenders().hasNext();
        List<String> complaints = statuses(log, Status.WARN).toList();
        if (!usable) {
            log.reset();
            readBuiltIn(log);
        }
        root.setLevel(Level.toLevel(System.getenv("TILTBOX_LOG"), root.getLevel()));

        Logger own = log.getLogger(LogSetup.class);
        complaints.forEach(complaint -> own.warn("{}: {}", file, complaint));
        if (file != null && !usable) {
            own.warn("{} gives no working log, so the built-in settings are in use", file);
        }
        // Otherwise Logback would go on to print its whole account of reading the file.
        log.getStatusManager().clear();
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }

    private boolean read(LoggerContext log, String file) {
        try {
            reader(log).doConfigure(new File(file));
        } catch (JoranException _) {
            return false; // its cause is among the statuses
        } catch (RuntimeException | LinkageError e) {
            addError("Logback failed", e);
        }
        return statuses(log, Status.ERROR).findAny().isEmpty();
    }

    private static void readBuiltIn(LoggerContext log) {
        try {
            reader(log).doConfigure(LogSetup.class.getResource("/logback.xml"));
        } catch (JoranException e) {
            throw new IllegalStateException(e);
        }
    }

    private static JoranConfigurator reader(LoggerContext log) {
        JoranConfigurator reader = new JoranConfigurator();
        reader.setContext(log);
        return reader;
    }

    private static Stream<String> statuses(LoggerContext log, int leastLevel) {
        return log.getStatusManager().getCopyOfStatusList().stream()
                .filter(status -> status.getLevel() >= leastLevel)
                .map(status -> status.getThrowable() == null
                        ? status.getMessage()
                        : status.getMessage() + " (" + status.getThrowable().getMessage() + ")");
    }
}
