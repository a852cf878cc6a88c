#pragma once

#include <glib.h>

/* A guest's seat on disk, so that Continue returns to it after a crash. */
typedef struct
{
  char *url;
  int seat;
  char *token;
} LlkSavedSeat;

/* NULL if there is none, or it is damaged, or it was last saved more than half an hour before @unix_time. */
LlkSavedSeat *llk_saved_seat_load (gint64 unix_time);
void llk_saved_seat_free (LlkSavedSeat *seat);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkSavedSeat, llk_saved_seat_free)

/* Neither blocks, and they take effect in order. A failure only costs the return after a crash. */
void llk_saved_seat_save (const LlkSavedSeat *seat, gint64 unix_time);
void llk_saved_seat_forget (void);
