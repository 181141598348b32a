package tiltbox.server.route;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.Arrays;
import java.util.UUID;
import java.util.regex.Pattern;
import tiltbox.hal.io.BadInputException;
import tiltbox.link.protocol.ResponseCode;
import tiltbox.server.database.route.Orders;
import tiltbox.server.database.route.Rollouts;
import tiltbox.server.database.route.RouteDatabase;
import tiltbox.server.web.HttpReply;
import tiltbox.server.web.RefusedRequestException;
import tiltbox.store.sqlite.DurableFiles;

/** The bundle that a route is rolling out, which is kept beside its database under a name of chance. */
public record ReleaseBundles(Path folder, RouteDatabase database) {
    private Path store() {
        return folder.resolve("releases");
    }

    /** Takes the place of any earlier rollout, and returns the order's number. */
    public long rollOut(Path file, Orders.Audience audience, long first, String title, Instant now) throws IOException {
        if (!Files.isRegularFile(file) || !beginsAsBundle(file)) {
            throw new BadInputException(file + ": there is no bundle there; `tools/image` makes one");
        }
        String name = UUID.randomUUID().toString();
        DurableFiles.create(store());
        Path partial = store().resolve("partial");
        Path kept = store().resolve(name);
        DurableFiles.publish(Files.copy(file, partial, StandardCopyOption.REPLACE_EXISTING), kept);
        long number;
        try {
            number = new Rollouts(database).begin(audience, first, title, name, Files.size(kept), now);
        } catch (BadInputException wrong) {
            Files.delete(kept);
            throw wrong;
        }
        for (Path older : DurableFiles.list(store(), Pattern.compile("(?!" + name + ").*"))) {
            Files.delete(older);
        }
        return number;
    }

    /** RAUC's bundles are SquashFS images. Each cabinet checks the signature. */
    private static boolean beginsAsBundle(Path file) throws IOException {
        try (InputStream start = Files.newInputStream(file)) {
            return Arrays.equals(start.readNBytes(4), "hsqs".getBytes(StandardCharsets.US_ASCII));
        }
    }

    /** Only to a cabinet whose turn it is. */
    HttpReply send(long cabinet, String name) throws RefusedRequestException {
        if (!new Rollouts(database).awaits(cabinet, name)) {
            throw new RefusedRequestException(ResponseCode.NOT_FOUND, "no such release waits for this cabinet");
        }
        return HttpReply.file("application/octet-stream", store().resolve(name));
    }
}
