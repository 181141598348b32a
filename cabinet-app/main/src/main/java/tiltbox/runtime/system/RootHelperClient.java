package tiltbox.runtime.system;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.UnixDomainSocketAddress;
import java.nio.channels.Channels;
import java.nio.channels.SocketChannel;
import java.nio.file.Path;

/**
 * One conversation with packaging/libexec/rights, which does as root the few things that the menu needs. Each request
 * is a line, and each answer is "ok" and a result, or the reason why not. Hanging up unmounts a stick.
 */
final class RootHelperClient implements AutoCloseable {
    private final SocketChannel channel;
    private final BufferedReader answers;

    RootHelperClient(Path socket) throws IOException {
        try {
            channel = SocketChannel.open(UnixDomainSocketAddress.of(socket));
        } catch (IOException e) {
            throw new IOException("tiltbox-rights.socket does not answer: " + e.getMessage(), e);
        }
        answers = new BufferedReader(Channels.newReader(channel, UTF_8));
    }

    String ask(String request) throws IOException {
        channel.write(UTF_8.encode(request + "\n"));
        String answer = answers.readLine();
        if (answer == null || !answer.startsWith("ok")) {
            throw new IOException(answer == null ? "The computer gave no answer; its log may say why" : answer);
        }
        return answer.substring("ok".length()).strip();
    }

    @Override
    public void close() throws IOException {
        channel.close();
    }
}
