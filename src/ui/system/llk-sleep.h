#pragma once

/* Calls @on_woken whenever the machine has woken from a suspend or from hibernation. It works in a sandbox,
 * and does not poll. */
void llk_sleep_watch (void (*on_woken) (void));
