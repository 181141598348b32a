package tiltbox.core.menu.league;

import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.QrCode;

/** The QR code of the league's page. */
public record LeagueQrPage(QrCode code) implements MenuPage {
    @Override
    public String title() {
        return "The league's page";
    }
}
