package tiltbox.server;

import tiltbox.link.protocol.ResponseCode;

/** Ends a request. The message goes to the client, and never quotes a header. */
final class RefusedRequestException extends Exception {
    private static final long serialVersionUID = 1;

    private final ResponseCode ruling;
    private final long retrySeconds;

    RefusedRequestException(ResponseCode ruling, String message) {
        this(ruling, message, 0);
    }

    RefusedRequestException(ResponseCode ruling, String message, long retrySeconds) {
        super(message, null, false, false);
        this.ruling = ruling;
        this.retrySeconds = retrySeconds;
    }

    HttpReply reply() {
        HttpReply reply = HttpReply.of(ruling, String.valueOf(getMessage()), 0);
        if (ruling == ResponseCode.WRONG_KEY) {
            return reply.with("WWW-Authenticate", "Bearer");
        }
        return retrySeconds == 0 ? reply : reply.with("Retry-After", Long.toString(retrySeconds));
    }

    ResponseCode ruling() {
        return ruling;
    }
}
