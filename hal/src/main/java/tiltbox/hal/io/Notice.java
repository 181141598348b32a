package tiltbox.hal.io;

/**
 * A rare input that acts on arrival: a fault, a ccTalk coin, the date, an answer from the store. Each kind is an
 * immutable record of numbers, strings, enums, lists, maps and other such records, because a recording holds it as
 * JSON under its {@link WireName}. The kinds form sealed families, each with one receiver in the machine.
 */
public interface Notice {
    /** One that a recording leaves out, and so needs no name. It is only drawn: nothing may be decided by it. */
    interface Unrecorded {}
}
