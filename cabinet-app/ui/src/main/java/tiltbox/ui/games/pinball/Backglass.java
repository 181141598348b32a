package tiltbox.ui.games.pinball;

import tiltbox.ui.display.Canvas;

/** The score, the goal and the bob, composed round the table for one shape of screen. */
sealed interface Backglass permits SidePanels, TopPanel {
    /** How wide the table is drawn, in the middle of a screen this wide. */
    double tableWidth(double screenWidth);

    /** Where the table's far end is drawn. */
    double tableTop();

    /** Covers all of the screen that the table does not. */
    void draw(Canvas canvas);
}
