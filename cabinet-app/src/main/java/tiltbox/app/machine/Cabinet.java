package tiltbox.app.machine;

import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import tiltbox.app.books.Clerk;
import tiltbox.app.events.Event;
import tiltbox.app.games.Game;
import tiltbox.app.games.Profile;
import tiltbox.app.games.RulesInForce;
import tiltbox.app.games.Setup;
import tiltbox.app.league.League;
import tiltbox.app.money.Till;
import tiltbox.app.operator.readings.Readings;
import tiltbox.app.scores.Boards;
import tiltbox.app.scores.Scorekeeper;
import tiltbox.app.settings.Adjustments;
import tiltbox.app.sound.Speaker;
import tiltbox.app.sound.Volume;
import tiltbox.app.tilt.Motion;
import tiltbox.app.tilt.RingFit;
import tiltbox.hal.io.Fault;
import tiltbox.hal.io.Fitted;
import tiltbox.hal.io.Outputs;
import tiltbox.physics.core.Dice;

/** The state that the modes share. Its public methods are what a screen may read. */
public final class Cabinet {
    private static final long LONG_AGO = Long.MIN_VALUE / 2;

    final Clerk clerk;
    final Motion motion = new Motion(this::report);
    final Switches switches;
    final Scorekeeper scores;
    final Upkeep upkeep;
    final TestCash testCash = new TestCash(this);

    /** Where the analogue stick last stood, in percent. */
    int steering;

    /** This release's, except while an older one's recording is played. */
    RulesInForce rules = RulesInForce.PRESENT;

    private final Lineup lineup;
    private final Connections connections;
    private final Faults faults = new Faults(this::announce, this::log);
    private final Readings readings = new Readings(this::report);
    private final CoinDoor door = new CoinDoor(this);
    private final Till till;
    private final League league;
    private final Volume speaker;
    private final Volume attractSpeaker;

    private Adjustments adjustments;
    private List<Game<?>> games = List.of();
    private Fitted fitted = Fitted.DESKTOP;
    private Dice seeds = new Dice(0);
    private LocalDateTime powerOnDate = LocalDateTime.of(1970, 1, 1, 0, 0);
    private LocalDate today = LocalDate.EPOCH;
    private long midnightMicros;
    private Mode mode;
    private long micros;
    private long modeSince;
    private long coinMicros = LONG_AGO;
    private long slamMicros = LONG_AGO;

    Cabinet(Lineup lineup, Connections connections) {
        this.lineup = lineup;
        this.connections = connections;
        speaker = new Volume(connections.speaker());
        attractSpeaker = new Volume(speaker);
        clerk = new Clerk(connections.books(), this::date);
        upkeep = new Upkeep(this, connections.errands());
        till = new Till(clerk, connections.outputs(), this::tillAnnounces, faults::report);
        switches = new Switches(this);
        scores = new Scorekeeper(clerk, speaker, this::announce);
        league = new League(clerk, this::announce, faults::report);
        mode = new Attract(this);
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

    void fit(Fitted parts) {
        fitted = parts;
    }

    void seed(long seed) {
        seeds = new Dice(seed);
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

    /** Whether these are the operator's quiet hours. Allocates nothing. */
    public boolean quiet() {
        long seconds = (powerOnDate.toLocalTime().toNanoOfDay() / 1000 + micros) / 1_000_000;
        return AttractAdjustments.quietAt(Math.floorMod(Math.floorDiv(seconds, 3600), 24), adjustments);
    }

    /** Whether the operator has asked for reduced flashing. */
    public boolean calm() {
        return adjustments.get(AttractAdjustments.CALM);
    }

    /** Allocates only when the scores or the day have changed. */
    public Boards boards(Game<?> game) {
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
        if (mode instanceof Operator operator) {
            operator.cover(next);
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
        Playing playing = new Playing(this, game);
        if (playing.pay()) {
            enter(playing);
            speaker.play(Chimes.ACCEPT);
        } else {
            speaker.play(Chimes.REFUSE);
        }
    }

    /** What the start button does between games: it begins the only game, or offers the choice at this one. */
    void offer(Game<?> game) {
        if (games.size() == 1) {
            start(games.getFirst());
        } else {
            enter(new Select(this, game, true));
        }
    }

    void announce(Event event) {
        connections.events().heard(micros, event);
        testCash.heard(event);
        if (mode instanceof Operator operator) {
            operator.heard(event);
        }
    }

    /** The menu's top page, while it is open. */
    @Nullable
    MenuPage page() {
        return mode instanceof Operator operator ? operator.page() : null;
    }

    Lineup lineup() {
        return lineup;
    }

    private void tillAnnounces(Event event) {
        coinTaken();
        announce(event);
    }

    void coinTaken() {
        coinMicros = micros;
        speaker.play(Chimes.COIN);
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

    /** Whether this is a real cabinet on which nothing has ever been adjusted. */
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
        return rules.get(Operator.MENDED) > 0;
    }

    public Mode mode() {
        return mode;
    }

    /** Since power-on. */
    public long micros() {
        return micros;
    }

    public double secondsInMode() {
        return (micros - modeSince) / 1e6;
    }

    public double secondsSinceCoin() {
        return (micros - coinMicros) / 1e6;
    }

    public double secondsSinceSlam() {
        return (micros - slamMicros) / 1e6;
    }

    public Till till() {
        return till;
    }

    /** What a game that began now would be played with. */
    public Setup setup(Profile game, long seed) {
        return new Setup(
                seed,
                adjustments.only(game.adjustments()),
                RingFit.ringPercent(fitted, adjustments),
                RingFit.bobMillimetres(fitted, adjustments),
                rules);
    }

    public League league() {
        return league;
    }

    public CoinDoor door() {
        return door;
    }

    public Readings readings() {
        return readings;
    }

    public Faults faults() {
        return faults;
    }

    public Adjustments adjustments() {
        return adjustments;
    }

    public Fitted fitted() {
        return fitted;
    }

    /** Whether the cabinet itself can be shoved just now. */
    public boolean sensed() {
        return motion.sensed();
    }

    /** Those that are enabled; never none. */
    public List<Game<?>> games() {
        return games;
    }

    /** In credits. */
    public int price(Game<?> game) {
        return lineup.price(game, adjustments);
    }

    public boolean affordable(Game<?> game) {
        return till.plays().affordable(price(game));
    }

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

    /** For what plays while nobody has asked for it. */
    public Speaker attractSpeaker() {
        return attractSpeaker;
    }
}
