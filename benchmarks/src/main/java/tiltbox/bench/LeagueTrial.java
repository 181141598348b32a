package tiltbox.bench;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import tiltbox.games.Game;
import tiltbox.games.GameOutputs;
import tiltbox.games.GameProfile;
import tiltbox.games.GameRun;
import tiltbox.games.GameSetup;
import tiltbox.games.Score;
import tiltbox.games.Signal;
import tiltbox.games.replay.Replay;
import tiltbox.games.replay.ReplayFile;
import tiltbox.games.replay.ReplayRecorder;
import tiltbox.games.sound.Speaker;
import tiltbox.hal.io.Seat;
import tiltbox.link.protocol.LeagueApi;
import tiltbox.runtime.GameCatalogue;
import tiltbox.runtime.WallClock;
import tiltbox.server.database.LeagueAdmin;
import tiltbox.server.database.LeagueDatabase;

/**
 * Times a league over loopback, as {@code tools/league-trial} asks. {@code fill DIR} stores 100,000 entries, and
 * {@code time DIR ADDRESS} asks the server on that folder for its boards and then has a hundred cabinets submit at once.
 */
public final class LeagueTrial {
    private static final int ENTRIES = 100_000;
    private static final int CABINETS = 100;
    private static final int ASKS = 500;

    private final List<Game<?>> games = GameCatalogue.standard().games();
    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Random random = new Random();
    private final Path folder;

    private LeagueTrial(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException, InterruptedException {
        LeagueTrial trial = new LeagueTrial(Path.of(arguments[1]));
        if (arguments[0].equals("fill")) {
            trial.fill();
        } else {
            URI address = URI.create(arguments[2]);
            for (String path : List.of(
                    LeagueApi.BOARDS + "?game=sprint", LeagueApi.BOARDS, LeagueApi.BOARDS + "?month=this", "")) {
                trial.ask(address.resolve(path), false);
            }
            trial.ask(address.resolve(LeagueApi.BOARDS + "?game=sprint"), true);
            trial.crowd(address);
        }
    }

    /** Through the server's own store, with made-up scores over two years and one short replay for all. */
    private void fill() {
        try (LeagueAdmin admin = LeagueAdmin.founding(folder);
                LeagueDatabase books = new LeagueDatabase(folder)) {
            IntStream.rangeClosed(1, CABINETS).forEach(cabinet -> admin.add("Cabinet " + cabinet));
            byte[] file = ReplayFile.write(played(games.get(1)));
            LocalDateTime now = WallClock.now();
            for (int i = 0; i < ENTRIES; i++) {
                GameProfile game = games.get(i % games.size()).profile();
                Score score = new Score(random.nextLong(9000, 900_000), i % 97 == 0, 0);
                books.enter(
                        1 + i % CABINETS,
                        new LeagueDatabase.Proven(game, i, null, "filler " + i, file, 1, score, "ABC"),
                        now.minusMinutes(10L * (ENTRIES - i)));
            }
        }
    }

    /** A change before each request keeps the server from using an answer again. */
    private void ask(URI address, boolean changing) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(address).build();
        double[] millis = new double[ASKS];
        for (int i = 0; i < ASKS; i++) {
            if (changing) {
                try (LeagueAdmin admin = LeagueAdmin.of(folder)) {
                    admin.setRemoved(1, i % 2 == 0);
                }
            }
            long began = System.nanoTime();
            if (http.send(request, HttpResponse.BodyHandlers.ofByteArray()).statusCode() != 200) {
                throw new IllegalStateException(address + " failed");
            }
            millis[i] = (System.nanoTime() - began) / 1e6;
        }
        Arrays.sort(millis);
        System.out.printf(
                "%s%s: median %.2f ms, 99 %% within %.2f ms%n",
                address, changing ? ", changed each time" : "", millis[ASKS / 2], millis[ASKS * 99 / 100]);
    }

    private void crowd(URI address) {
        try (LeagueAdmin admin = LeagueAdmin.of(folder)) {
            List<HttpRequest> requests = new ArrayList<>();
            for (int cabinet = 1; cabinet <= CABINETS; cabinet++) {
                String key = admin.rekey("Cabinet " + cabinet).secret();
                Replay replay = played(games.get(cabinet % games.size()));
                requests.add(HttpRequest.newBuilder(
                                address.resolve(LeagueApi.ENTRIES + "?initials=ABC&score=" + score(replay)))
                        .header("Authorization", "Bearer " + key)
                        .POST(HttpRequest.BodyPublishers.ofByteArray(ReplayFile.write(replay)))
                        .build());
            }
            long before = stored(admin);
            long began = System.nanoTime();
            Map<Integer, Long> statuses = requests.stream().map(this::status).toList().stream()
                    .collect(Collectors.groupingBy(CompletableFuture::join, Collectors.counting()));
            double seconds = (System.nanoTime() - began) / 1e9;
            System.out.printf(
                    "%d cabinets at once: statuses %s in %.2f s; entries went from %d to %d%n",
                    CABINETS, statuses, seconds, before, stored(admin));
        }
    }

    private static long stored(LeagueAdmin admin) {
        return admin.cabinets().stream().mapToLong(LeagueAdmin.Listed::entries).sum();
    }

    private CompletableFuture<Integer> status(HttpRequest request) {
        return http.sendAsync(request, HttpResponse.BodyHandlers.ofByteArray()).thenApply(HttpResponse::statusCode);
    }

    private static long score(Replay replay) {
        return replay.outcome().scores().getFirst().value();
    }

    /** The pilot plays for a minute and walks away; a game with no score is played again. */
    private Replay played(Game<?> game) {
        GameRun<?> play = new GameRun<>(
                        game, GameSetup.standard(game, random.nextLong()), GameOutputs.unrecorded(Speaker.SILENT))
                .piloted();
        ReplayRecorder recording = new ReplayRecorder(play);
        play.advanceTo(60_000_000);
        play.piloted(Seat.FIRST, _ -> {});
        Arrays.stream(Signal.values()).forEach(signal -> play.input(60_000_000, signal, 0));
        play.advanceTo(1_800_000_000);
        return score(recording.replay()) == 0 ? played(game) : recording.replay();
    }
}
