#pragma once

#include "model/match/llk-match.h"
#include "model/play/llk-stars.h"
#include "model/race/llk-race.h"
#include "model/store/llk-standing.h"

/* How a finished game went, in words. */
typedef struct
{
  char *figure;  /* the score or the time; NULL for a loss that does not rank */
  char *verdict; /* that against the best, or NULL */
  char *facts;   /* streaks, the longest combo and the help used, a line each */
  gboolean is_record;
  char *title; /* in place of the game's own, or NULL */
} LlkReport;

/* What counts as help; marked for translation. */
extern const char llk_report_help_text[];

/* @combo is the longest, or 0 in a game that has none. @stars include those of @match. */
LlkReport llk_report_make (const LlkMatch *match, const LlkStanding *standing, const LlkStars *stars,
                           guint combo);

/* Adds what there is to say of a race or a puzzle, if @match is one. @settings are the game's. */
void llk_report_add_contest (LlkReport *report, const LlkMatch *match, LlkRace *race, GSettings *settings);

/* "3 won, 1 lost". */
char *llk_report_count_races (LlkRaceTally tally);

/* "2 of 3 stars". */
char *llk_report_count_stars (guint n_stars, guint most);

void llk_report_clear (LlkReport *report);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkReport, llk_report_clear)
