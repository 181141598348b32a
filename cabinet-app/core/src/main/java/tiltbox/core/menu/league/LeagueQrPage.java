package tiltbox.core.menu.league;

import tiltbox.core.machine.MenuPage;
import tiltbox.core.menu.QrCode;
import tiltbox.hal.text.Text;

/** The QR code of the league's page. */
public record LeagueQrPage(QrCode code) implements MenuPage {
    private static final Text TITLE = Text.of("league_menu.page.title");

    @Override
    public Text title() {
        return TITLE;
    }
}
