package tiltbox.ui.games.meet;

import java.util.List;
import tiltbox.games.meet.MeetGame;
import tiltbox.games.meet.MeetRules;
import tiltbox.ui.display.Canvas;
import tiltbox.ui.display.Colour;
import tiltbox.ui.display.Painter;
import tiltbox.ui.games.stadium.AthletePose;
import tiltbox.ui.games.stadium.BadgeLimb;
import tiltbox.ui.look.GameBadge;
import tiltbox.ui.look.GameLook;
import tiltbox.ui.look.GameView;
import tiltbox.ui.look.Theme;
import tiltbox.ui.look.ViewContext;

/** Track Meet, in Sprint's stadium. */
public final class MeetLook implements GameLook<MeetRules> {
    static final int ACCENT = 0xFFFFB238;

    private final MeetGame game = new MeetGame();

    @Override
    public MeetGame game() {
        return game;
    }

    @Override
    public int accent() {
        return ACCENT;
    }

    /** A hurdler over a barrier, under a flying javelin. */
    @Override
    public void emblem(Canvas canvas) {
        GameBadge.sky(canvas, 0xFF3A1060, 0xFFF0783C, ACCENT);
        GameBadge.ground(canvas, 50, 0xFF3C60D0, 0xFF182868);
        canvas.shape().moveTo(-72, -46).lineTo(28, -104).stroke(9, Theme.NIGHT).stroke(4.5, Theme.GOLD);
        canvas.shape()
                .moveTo(-22, 84)
                .lineTo(-22, 36)
                .moveTo(30, 84)
                .lineTo(30, 36)
                .stroke(6, 0xFFC4CCE4);
        canvas.shape().box(-32, 26, 72, 15, 3).fill(Colour.WHITE).stroke(2.5, Theme.NIGHT);
        canvas.shape().box(-14, 27, 12, 13, 0).box(10, 27, 12, 13, 0).fill(Theme.BAD);
        BadgeLimb.draw(canvas, 18, -36, 48, -36, 76, -26, 11, 0xFFC8845C);
        BadgeLimb.draw(canvas, -10, 0, 36, 2, 82, 12, 16, 0xFFFFC89A);
        canvas.shape().moveTo(-10, -3).lineTo(18, -36).stroke(31, Theme.NIGHT).stroke(26, Theme.CYAN);
        BadgeLimb.draw(canvas, -12, 2, -44, 14, -82, -6, 16, 0xFFFFC89A);
        canvas.shape().moveTo(-22, 6).lineTo(-10, 0).lineTo(8, 1).stroke(22, 0xFF16288C);
        BadgeLimb.draw(canvas, 14, -37, -16, -44, -34, -24, 11, 0xFFFFC89A);
        canvas.shape()
                .moveTo(84, 13)
                .lineTo(92, -2)
                .moveTo(-84, -7)
                .lineTo(-96, 5)
                .stroke(11, Theme.GOLD);
        canvas.shape().circle(39, -60, 15).fill(0xFFFFC89A).stroke(2.5, Theme.NIGHT);
        canvas.shape().arc(39, -60, 13, 2.7, 5.3).stroke(7, Theme.NIGHT);
    }

    @Override
    public List<Painter> laterScenery() {
        AthletePose pose = new AthletePose();
        return MeetKits.all().stream()
                .<Painter>map(athlete -> canvas -> athlete.draw(canvas, pose, 200, 400, 100))
                .toList();
    }

    @Override
    public GameView view(MeetRules rules, ViewContext surroundings) {
        return new MeetView(rules, surroundings);
    }
}
