#pragma once

/* GTK can send a last event to a menu or a tooltip that has closed, and then takes the pointer to be in it.
 * If that popup then loses its surface, GTK 4.8 crashes. This prevents that for every popup. Call it once. */
void llk_popup_crash_workaround_install (void);
