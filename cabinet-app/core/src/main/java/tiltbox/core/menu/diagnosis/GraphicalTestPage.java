package tiltbox.core.menu.diagnosis;

import tiltbox.core.machine.MenuPage;

/** A test page that has a picture of its own, and is not a list. */
public sealed interface GraphicalTestPage extends MenuPage
        permits SwitchPage, ScopePage, CalibrationPage, BobPage, PatternPage {}
