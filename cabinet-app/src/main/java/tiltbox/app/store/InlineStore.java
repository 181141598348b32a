package tiltbox.app.store;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tiltbox.app.books.Posting;
import tiltbox.hal.io.Notice;

/** The store on its caller's thread. */
final class InlineStore implements Store {
    private final Keeper keeper;
    private final @Nullable Housekeeping housekeeping;

    InlineStore(@Nullable DataFolder folder, LocalDateTime date, Consumer<Notice> notices) {
        keeper = new Keeper(folder, date, notices);
        housekeeping = folder == null ? null : new Housekeeping(folder, keeper, notices);
        keeper.work();
    }

    /** Lets the folder go before it throws. */
    InlineStore requireWritable(Path folder) {
        if (!keeper.healthy()) {
            keeper.close();
            String message = folder + ": " + keeper.complaint();
            throw new UncheckedIOException(message, new IOException(message));
        }
        return this;
    }

    @Override
    public void post(Posting posting) {
        keeper.add(posting);
        keeper.work();
    }

    @Override
    public void close() {
        keeper.work();
        if (housekeeping != null) {
            housekeeping.now();
        }
        keeper.close();
    }
}
