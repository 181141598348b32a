package tiltbox.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.Posting;
import tiltbox.hal.io.Notice;

/** The store on its caller's thread. */
final class InlineStore implements Store {
    private final StoreWriter writer;
    private final @Nullable Housekeeping housekeeping;

    InlineStore(@Nullable DataFolder folder, LocalDateTime date, Consumer<Notice> notices) {
        writer = new StoreWriter(folder, date, notices);
        housekeeping = folder == null ? null : new Housekeeping(folder, writer, notices);
        writer.work();
    }

    /** Lets the folder go before it throws. */
    InlineStore requireWritable(Path folder) {
        if (!writer.healthy()) {
            writer.close();
            String message = folder + ": " + writer.complaint();
            throw new UncheckedIOException(message, new IOException(message));
        }
        return this;
    }

    @Override
    public void post(Posting posting) {
        writer.add(posting);
        writer.work();
    }

    @Override
    public @Nullable Filed replayOf(long entry) {
        return writer.replayOf(entry);
    }

    @Override
    public void close() {
        writer.work();
        if (housekeeping != null) {
            housekeeping.now();
        }
        writer.close();
    }
}
