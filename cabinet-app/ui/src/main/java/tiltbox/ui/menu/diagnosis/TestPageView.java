package tiltbox.ui.menu.diagnosis;

import tiltbox.core.machine.ReadOnlyMenu;
import tiltbox.core.menu.diagnosis.BobPage;
import tiltbox.core.menu.diagnosis.CalibrationPage;
import tiltbox.core.menu.diagnosis.GraphicalTestPage;
import tiltbox.core.menu.diagnosis.PatternPage;
import tiltbox.core.menu.diagnosis.ScopePage;
import tiltbox.core.menu.diagnosis.SwitchPage;
import tiltbox.ui.display.Canvas;

/** Draws whichever test page is open. */
public final class TestPageView {
    private TestPageView() {}

    public static void draw(Canvas canvas, ReadOnlyMenu menu, GraphicalTestPage page) {
        switch (page) {
            case SwitchPage switches -> SwitchView.draw(canvas, menu, switches);
            case ScopePage scope -> ScopeView.draw(canvas, menu, scope);
            case CalibrationPage calibration -> CalibrationView.draw(canvas, menu, calibration);
            case BobPage bob -> BobView.draw(canvas, menu, bob);
            case PatternPage patterns -> PatternView.draw(canvas, menu, patterns);
        }
    }
}
