package tiltbox.released;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The comparison on which the other tests here rest. */
class PrintoutTest {
    private static final Printout RELEASED = events("{'event':'coin','value':25} {'event':'game-over','scores':[7]}");

    private static Printout events(String row) {
        return Printout.json(row.replace('\'', '"').replace(' ', '\n'));
    }

    @Test
    void newFieldsAndNewKindsOfRowPass() {
        events("{'event':'coin','value':25,'new':1} {'event':'new'} {'event':'fault','code':'new'}"
                        + " {'event':'game-over','scores':[7]}")
                .assertKeeps(RELEASED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "{'event':'coin','value':25}",
                "{'event':'coin'} {'event':'game-over','scores':[7]}",
                "{'event':'coin','value':26} {'event':'game-over','scores':[7]}",
                "{'event':'coin','value':'25'} {'event':'game-over','scores':[7]}",
                "{'event':'renamed','value':25} {'event':'game-over','scores':[7]}",
                "{'event':'coin','value':25} {'event':'game-over','scores':[7,0]}",
                "{'event':'game-over','scores':[7]} {'event':'coin','value':25}",
                "{'event':'coin','value':25} {'event':'game-over','scores':[7]} {'event':'coin','value':25}"
            })
    void whatIsLostChangedMovedOrInventedFails(String now) {
        assertThatThrownBy(() -> events(now).assertKeeps(RELEASED)).isInstanceOf(AssertionError.class);
    }
}
