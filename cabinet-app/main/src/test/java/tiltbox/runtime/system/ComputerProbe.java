package tiltbox.runtime.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;

/** For the rig, which runs it in a copy of the service's unit: asks of the computer what the menu would. */
public final class ComputerProbe {
    private ComputerProbe() {}

    public static void main(String[] requests) {
        ComputerControl computer = ComputerControl.running(Path.of("/var/lib/tiltbox"), null);
        for (String request : requests) {
            try {
                switch (request) {
                    case "zone" -> computer.setZone(ZoneId.of("Asia/Kathmandu"));
                    case "clock" -> computer.setClock(LocalDateTime.parse("2040-01-01T05:45"));
                    case "stick" -> computer.onStick(stick -> Files.writeString(stick.resolve("books.csv"), "cash"));
                    default -> throw new IllegalArgumentException(request);
                }
                System.out.println(request + ": done");
            } catch (IOException e) {
                System.out.println(request + ": " + e.getMessage());
            }
        }
    }
}
