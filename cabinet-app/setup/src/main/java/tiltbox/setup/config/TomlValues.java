package tiltbox.setup.config;

import java.util.function.Function;
import org.tomlj.TomlArray;
import org.tomlj.TomlTable;
import tiltbox.hal.io.BadInputException;
import tiltbox.hal.io.EnumNames;

/** Readings of one TOML value. Quotes round a number and a word's letter case make no difference. */
final class TomlValues {
    private static final int LONGEST_QUOTE = 60;

    private TomlValues() {}

    static Function<Object, Integer> whole(int least, int most) {
        return value -> {
            double number = number(value);
            if (number >= least && number <= most && number == Math.rint(number)) {
                return (int) number;
            }
            throw expected("a whole number from " + least + " to " + most, value);
        };
    }

    static Function<Object, Double> fraction(double least, double most) {
        return value -> {
            double number = number(value);
            if (number >= least && number <= most) {
                return number;
            }
            throw expected("a number from " + least + " to " + most, value);
        };
    }

    static <E extends Enum<E>> Function<Object, E> oneOf(Class<E> type) {
        return value -> {
            E found = EnumNames.find(type, value.toString().strip());
            if (found == null) {
                throw expected("one of " + EnumNames.all(type), value);
            }
            return found;
        };
    }

    static boolean flag(Object value) {
        String word = value.toString().strip();
        if (word.equalsIgnoreCase("true") || word.equalsIgnoreCase("false")) {
            return Boolean.parseBoolean(word);
        }
        throw expected("true or false", value);
    }

    static String text(Object value) {
        if (value instanceof String text && !text.isBlank() && text.chars().noneMatch(Character::isISOControl)) {
            return text.strip();
        }
        throw expected("some text in quotes", value);
    }

    /** The value as a number, or NaN, which lies in no range. */
    static double number(Object value) {
        String text = value.toString().strip();
        if (value instanceof Number number) {
            return number.doubleValue();
        }
        if (text.matches("0[xX]\\p{XDigit}{1,7}")) {
            return Integer.decode(text);
        }
        return text.matches("[0-9]{1,9}(\\.[0-9]{1,9})?") ? Double.parseDouble(text) : Double.NaN;
    }

    static BadInputException expected(String what, Object value) {
        String found = switch (value) {
            case TomlTable _ -> "a table";
            case TomlArray _ -> "a list";
            case String text -> '"' + shortened(text) + '"';
            default -> value.toString();
        };
        return new BadInputException("must be " + what + ", not " + found);
    }

    static String shortened(String text) {
        return text.length() <= LONGEST_QUOTE ? text : text.substring(0, LONGEST_QUOTE) + "...";
    }
}
