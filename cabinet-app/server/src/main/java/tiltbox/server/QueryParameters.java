package tiltbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLDecoder;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** The parameters in a request's address. */
final class QueryParameters {
    private final Map<String, String> values = new HashMap<>();

    QueryParameters(URI address) {
        for (String pair : Objects.requireNonNullElse(address.getRawQuery(), "").split("&", -1)) {
            String[] parts = pair.split("=", 2);
            values.put(
                    parts[0],
                    parts.length < 2 ? "" : URLDecoder.decode(parts[1], UTF_8).strip());
        }
    }

    /** Empty if it is absent. */
    String text(String name) {
        return values.getOrDefault(name, "");
    }
}
