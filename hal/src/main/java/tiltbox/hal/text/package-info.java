/**
 * The message catalogue. Code names a message by its key, such as {@code lander.level}, and the words are in the resource
 * {@code messages/lander.properties} of the module that says them. It is here because a driver's fault is a message too.
 */
@NullMarked
package tiltbox.hal.text;

import org.jspecify.annotations.NullMarked;
