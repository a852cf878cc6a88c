#pragma once

#include "paint/llk-room-art.h"

#include <gtk/gtk.h>

#define LLK_MAX_RACERS LLK_N_SEAT_COLORS

typedef struct
{
  const char *name;
  LlkColor color;
  guint done;
  guint goal;
  gboolean leads;
  gboolean is_away;
  guint team_done;  /* by all of its team, those who have left included; or 0 */
  const char *note; /* for its small board; or NULL */
} LlkRacer;

/* A bar that shows how far each racer has come. */
#define LLK_TYPE_LANES (llk_lanes_get_type ())
G_DECLARE_FINAL_TYPE (LlkLanes, llk_lanes, LLK, LANES, GtkDrawingArea)

/* The player comes first, with a goal above 0. @is_close marks a close finish. */
void llk_lanes_show (LlkLanes *self, const LlkRacer *racers, guint n_racers, gboolean is_close);

/* "You: 5 of 24. Gentle: 1.", which is also the bar's name. */
char *llk_lanes_describe (const LlkRacer *racers, guint n_racers);

/* Where the runner of a lane is. */
LlkPoint llk_lanes_find_runner (LlkLanes *self, guint index);
