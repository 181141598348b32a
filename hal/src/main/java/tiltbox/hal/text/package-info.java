/**
 * The message catalogue. Code names a message by its key, such as {@code lander.level}, and the words are in the resource
 * {@code messages/lander.properties} of the module that says them. It is here because a driver's fault is a message too.
 * What the operating system or a library says stays as it came, and the mistakes in a bad cabinet.toml, which are for
 * the builder who edits it, stay English.
 */
@NullMarked
package tiltbox.hal.text;

import org.jspecify.annotations.NullMarked;
