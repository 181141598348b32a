/** The menu's bookkeeping: charts, audits, collecting the cash, and taking the figures away. */
@NullMarked
package tiltbox.core.menu.books;

import org.jspecify.annotations.NullMarked;
