#pragma once

#include "core/llk-racing.h"
#include "model/play/llk-board.h"

#include <gio/gio.h>

typedef enum
{
  LLK_RACE_OPEN,
  LLK_RACE_WON,
  LLK_RACE_TIED,
  LLK_RACE_LOST,
} LlkRaceResult;

typedef enum
{
  LLK_NEWS_AHEAD, /* the player has taken the lead */
  LLK_NEWS_BEHIND,
  LLK_NEWS_CLOSE,  /* both are near the end */
  LLK_NEWS_BEATEN, /* the rival has finished, and the player has not */
} LlkRaceNews;

typedef struct
{
  guint won;
  guint lost;
} LlkRaceTally;

/* Replays the rival of a board's match, whenever that has one, on the board's clock.
 *
 * Signals:
 *   "changed" (const LlkChange *)  the rival's position changed
 *   "news" (LlkRaceNews) */
#define LLK_TYPE_RACE (llk_race_get_type ())
G_DECLARE_FINAL_TYPE (LlkRace, llk_race, LLK, RACE, GObject)

/* The game's @settings keep the tally against each skill. */
LlkRace *llk_race_new (LlkBoard *board, GSettings *settings);

/* The rival's game as far as it has come, or NULL where there is no race. All the rest need one. */
const LlkMatch *llk_race_get_rival (LlkRace *self);

/* The rival's whole game. */
const LlkMatch *llk_race_get_finish (LlkRace *self);

/* Ready to show. A friend's is text of their own. */
const char *llk_race_get_name (LlkRace *self);

LlkRaceResult llk_race_get_result (LlkRace *self);
gboolean llk_race_is_close (LlkRace *self);

/* Whether the player took help before the rival's finish. Such a race is left out of the tally. */
gboolean llk_race_had_help (LlkRace *self);
gboolean llk_race_is_won_unaided (LlkRace *self);

/* The skill of a computer rival on a fresh deal, or NULL. Only these races are counted. */
const LlkSkill *llk_race_find_skill (const LlkMatch *match);
LlkRaceTally llk_race_read_tally (GSettings *settings, const LlkSkill *skill);

/* Translated: "Race", "Repeat" or "Challenge". */
const char *llk_race_name_kind (const LlkMatch *match);
