package tiltbox.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.trace.TraceReader;
import tiltbox.physics.pinball.ShoveTrial;
import tiltbox.physics.sprint.SprintStudy;

/** The single experiments that {@code study} runs to order. Each gives its figures by name. */
final class StudyTrials {
    private static final Pattern SHOVE = Pattern.compile("\\s*(\\d{1,9})\\s*:\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+))\\s*");
    private static final int MOST_SHOVES = 10_000;

    private StudyTrials() {}

    static Map<String, Object> shoves(String list) {
        String[] items = list.split(",", -1);
        if (items.length > MOST_SHOVES) {
            throw new BadInputException("--shoves takes at most " + MOST_SHOVES + " shoves, not " + items.length);
        }
        List<ShoveTrial.Push> pushes = new ArrayList<>();
        for (String item : items) {
            Matcher parts = SHOVE.matcher(item);
            if (!parts.matches() || Math.abs(Double.parseDouble(parts.group(2))) > TraceReader.STRONGEST_SHOVE) {
                throw new BadInputException("--shoves: each is whole milliseconds, a colon and a strength within ±"
                        + (int) TraceReader.STRONGEST_SHOVE + ", such as 388:-1.2, not '" + item + "'");
            }
            pushes.add(new ShoveTrial.Push(Long.parseLong(parts.group(1)), Double.parseDouble(parts.group(2))));
        }
        ShoveTrial trial = ShoveTrial.of(pushes);
        Map<String, Object> figures = new LinkedHashMap<>();
        figures.put("slideMm", trial.slideMm());
        figures.put("bobPeakMm", trial.bobPeakMm());
        figures.put("closures", trial.closures());
        figures.put("slam", trial.slam());
        return figures;
    }

    static Map<String, Object> race(double rate) {
        if (!(rate > 0 && rate <= SprintStudy.FASTEST_RATE)) {
            throw new BadInputException("--rate must be above 0 and at most " + (int) SprintStudy.FASTEST_RATE
                    + " taps a second, not " + rate);
        }
        double seconds = SprintStudy.seconds(rate)
                .orElseThrow(() -> new BadInputException("--rate " + rate + " is too slow for the runner to finish"));
        return Map.of("seconds", seconds);
    }
}
