package tiltbox.core.machine;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.core.books.WriteQueue;
import tiltbox.core.league.LeagueState;
import tiltbox.core.money.Till;
import tiltbox.core.readings.DeviceReadings;
import tiltbox.core.scores.GameBoards;
import tiltbox.core.scores.Scorekeeper;
import tiltbox.core.tilt.CabinetMotion;
import tiltbox.core.tilt.RingFit;
import tiltbox.games.Game;
import tiltbox.games.GameProfile;
import tiltbox.games.GameSetup;
import tiltbox.games.RulesInForce;
import tiltbox.games.events.Event;
import tiltbox.games.settings.Adjustments;
import tiltbox.games.sound.Speaker;
import tiltbox.games.sound.VolumeControl;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.FittedParts;
import tiltbox.hal.io.Outputs;
import tiltbox.physics.core.SeededRandom;

/** The state that the modes share. Its public methods are for the menu's pages and the runtime. */
public final class Cabinet implements ReadOnlyCabinet {
    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    final WriteQueue writeQueue;
    final CabinetMotion motion = new CabinetMotion(this::report);
    final SwitchRouter switches;
    final Scorekeeper scores;
    final Upkeep upkeep;
    final TestCash testCash = new TestCash(this);

    /** Where the analogue stick last stood, in percent. */
    int steering;

    /** This release's, except while an older one's recording is played. */
    RulesInForce rules = RulesInForce.PRESENT;

    private final GameLineup lineup;
    private final MachineOutputs connections;
    private final ActiveFaults faults = new ActiveFaults(this::announce, this::log);
    private final DeviceReadings readings = new DeviceReadings(this::report);
    private final CoinDoor door = new CoinDoor(this);
    private final Till till;
    private final LeagueState league;
    private final VolumeControl speaker;
    private final VolumeControl attractSpeaker;

    private Adjustments adjustments;
    private List<Game<?>> games = List.of();
    private FittedParts fitted = FittedParts.DESKTOP;
    private SeededRandom seeds = new SeededRandom(0);
    private LocalDateTime powerOnDate = LocalDateTime.of(1970, 1, 1, 0, 0);
    private LocalDate today = LocalDate.EPOCH;
    private long midnightMicros;
    private Mode mode;
    private long micros;
    private long modeSince;
    private long coinMicros = LONG_AGO;
    private long slamMicros = LONG_AGO;

    Cabinet(GameLineup lineup, MachineOutputs connections) {
        this.lineup = lineup;
        this.connections = connections;
        speaker = new VolumeControl(connections.speaker());
        attractSpeaker = new VolumeControl(speaker);
        writeQueue = new WriteQueue(connections.books(), this::date);
        upkeep = new Upkeep(this, connections.tasks());
        till = new Till(writeQueue, connections.outputs(), this::tillAnnounces, faults::report);
        switches = new SwitchRouter(this);
        scores = new Scorekeeper(writeQueue, speaker, this::announce);
        league = new LeagueState(writeQueue, this::announce, faults::report);
        mode = new AttractMode(this);
        adjustments = lineup.standardAdjustments();
        adjust(adjustments);
    }

    void adjust(Adjustments values) {
        adjustments = values;
        games = lineup.enabled(values);
        till.adjust(values);
        till.offer(
                games.stream().collect(Collectors.toMap(game -> game.profile().id(), this::price)));
        motion.adjust(values);
        speaker.set(values.get(MachineAdjustments.VOLUME));
        attractSpeaker.set(values.get(MachineAdjustments.ATTRACT_VOLUME));
    }

    void fit(FittedParts parts) {
        fitted = parts;
    }

    void seed(long seed) {
        seeds = new SeededRandom(seed);
    }

    long nextSeed() {
        return seeds.nextLong();
    }

    void date(LocalDateTime now) {
        powerOnDate = now.minus(micros, ChronoUnit.MICROS);
        midnightMicros = micros;
    }

    public LocalDateTime date() {
        return powerOnDate.plus(micros, ChronoUnit.MICROS);
    }

    @Override
    public boolean quiet() {
        long seconds = (powerOnDate.toLocalTime().toNanoOfDay() / 1000 + micros) / 1_000_000;
        return AttractAdjustments.quietAt(Math.floorMod(Math.floorDiv(seconds, 3600), 24), adjustments);
    }

    @Override
    public boolean calm() {
        return adjustments.get(AttractAdjustments.CALM);
    }

    @Override
    public GameBoards boards(Game<?> game) {
        if (micros >= midnightMicros) {
            LocalDateTime now = date();
            today = now.toLocalDate();
            midnightMicros = micros + now.until(today.plusDays(1).atStartOfDay(), ChronoUnit.MICROS);
        }
        return scores.boards(game.profile(), today);
    }

    void reach(long time) {
        micros = time;
    }

    /** A game can close while the menu is open, and must not take the screen from it. */
    void enter(Mode next) {
        if (mode instanceof MenuMode menu) {
            menu.cover(next);
        } else {
            replace(next);
        }
    }

    void replace(Mode next) {
        mode = next;
        modeSince = micros;
    }

    /** Begins paying for a game, or says no. */
    void start(Game<?> game) {
        PlayMode playing = new PlayMode(this, game);
        if (playing.pay()) {
            enter(playing);
            speaker.play(CabinetSounds.ACCEPT);
        } else {
            speaker.play(CabinetSounds.REFUSE);
        }
    }

    /** What the start button does between games: it begins the only game, or offers the choice at this one. */
    void offer(Game<?> game) {
        if (games.size() == 1) {
            start(games.getFirst());
        } else {
            enter(new SelectMode(this, game, true));
        }
    }

    void announce(Event event) {
        connections.events().heard(micros, event);
        testCash.heard(event);
        if (mode instanceof MenuMode menu) {
            menu.heard(event);
        }
    }

    /** The menu's top page, while it is open. */
    @Nullable
    MenuPage page() {
        return mode instanceof MenuMode menu ? menu.page() : null;
    }

    GameLineup lineup() {
        return lineup;
    }

    private void tillAnnounces(Event event) {
        coinTaken();
        announce(event);
    }

    void coinTaken() {
        coinMicros = micros;
        speaker.play(CabinetSounds.COIN);
    }

    void slammed() {
        slamMicros = micros;
    }

    void report(Fault fault) {
        faults.report(fault);
    }

    private void log(Fault fault) {
        upkeep.began(fault);
    }

    @Override
    public boolean awaitsSetUp() {
        return upkeep.awaitsSetUp();
    }

    Outputs outputs() {
        return connections.outputs();
    }

    /** Logs a bug, and raises its fault. */
    void survived(Fault fault, RuntimeException bug) {
        connections.bugs().found(fault.subject(), bug);
        report(fault);
    }

    /** Whether the menu follows its present rules, as it does except while an older release's recording is played. */
    public boolean menuMended() {
        return rules.get(MenuMode.MENDED) > 0;
    }

    @Override
    public Mode mode() {
        return mode;
    }

    @Override
    public long micros() {
        return micros;
    }

    @Override
    public double secondsInMode() {
        return (micros - modeSince) / 1e6;
    }

    @Override
    public double secondsSinceCoin() {
        return (micros - coinMicros) / 1e6;
    }

    @Override
    public double secondsSinceSlam() {
        return (micros - slamMicros) / 1e6;
    }

    @Override
    public Till till() {
        return till;
    }

    /** What a game that began now would be played with. */
    public GameSetup setup(GameProfile game, long seed) {
        return new GameSetup(
                seed,
                adjustments.only(game.adjustments()),
                RingFit.ringPercent(fitted, adjustments),
                RingFit.bobMillimetres(fitted, adjustments),
                rules);
    }

    @Override
    public LeagueState league() {
        return league;
    }

    @Override
    public CoinDoor door() {
        return door;
    }

    @Override
    public DeviceReadings readings() {
        return readings;
    }

    @Override
    public ActiveFaults faults() {
        return faults;
    }

    @Override
    public Adjustments adjustments() {
        return adjustments;
    }

    @Override
    public FittedParts fitted() {
        return fitted;
    }

    @Override
    public boolean sensed() {
        return motion.sensed();
    }

    @Override
    public List<Game<?>> games() {
        return games;
    }

    @Override
    public int price(Game<?> game) {
        return lineup.price(game, adjustments);
    }

    @Override
    public boolean affordable(Game<?> game) {
        return till.plays().affordable(price(game));
    }

    @Override
    public boolean anyAffordable() {
        for (int i = 0; i < games.size() && (till.credits() > 0 || till.freePlay()); i++) {
            if (affordable(games.get(i))) {
                return true;
            }
        }
        return false;
    }

    public Speaker speaker() {
        return speaker;
    }

    @Override
    public Speaker attractSpeaker() {
        return attractSpeaker;
    }
}
