#pragma once

#include "model/play/llk-advisor.h"
#include "model/store/llk-keeper.h"
#include "model/store/llk-recorder.h"
#include "ui/board/llk-cell-layer.h"
#include "ui/hud/llk-bar.h"
#include "ui/hud/llk-curtain.h"
#include "ui/hud/llk-notice.h"
#include "ui/hud/llk-speaker.h"
#include "ui/hud/llk-time-bar.h"
#include "ui/screens/llk-play-screen.h"

typedef enum
{
  LLK_COVER_NONE,
  LLK_COVER_WELCOME,
  LLK_COVER_PAUSE,
  LLK_COVER_BETWEEN,
  LLK_COVER_END,
} LlkCover;

struct _LlkPage
{
  GtkBox parent_instance;

  const LlkViewClass *game;
  LlkBoard *board;
  LlkAdvisor *advisor;
  LlkRecorder *recorder;
  LlkKeeper *keeper;
  GSettings *settings;    /* the game's own */
  GSettings *preferences; /* those of all games */
  GSimpleActionGroup *actions;

  LlkBoardArea *area;
  LlkCellLayer *cells;
  LlkCurtain *curtain;
  GtkLabel *countdown;
  LlkNotice *notice;  /* about the position: gone at the next change */
  LlkNotice *problem; /* stays until it is closed */
  LlkSpeaker *speaker;
  LlkBar *bar;
  LlkTimeBar *time_bar;

  gboolean problem_lasts; /* a new game does not cure it */
  gboolean keeps_remark;  /* the remark is about the next change, so it outlives it */
  gboolean welcoming;
  LlkCover cover;
  gint64 covered_at;
  guint count; /* what the countdown shows, or 0 */
  guint countdown_id;
  gboolean shows_result; /* the view has been told that the game is over */
  char *explanation;     /* what the view said about the change in hand */
  char *praise;
  char *said_result;
};

void llk_page_update (LlkPage *self);
void llk_page_say_status (LlkPage *self, gboolean with_clock);

/* Makes the game go on: past the welcome screen, and out of a pause. A real-time game counts down first. */
void llk_page_resume (LlkPage *self);

/* llk-page-scenes.c: what covers the board. */
void llk_page_init_scenes (LlkPage *self);
void llk_page_update_cover (LlkPage *self);

/* llk-page-result.c: what is said when a game or a stage ends. */
LlkScene llk_page_get_result_scene (LlkPage *self);
LlkCaption llk_page_describe_result (LlkPage *self);
const char *llk_page_get_result_prompt (LlkPage *self);
void llk_page_celebrate (LlkPage *self);
void llk_page_show_result_card (LlkPage *self);
void llk_page_refresh_result (LlkPage *self);
void llk_page_explain (LlkPage *self, const char *text);

/* Puts the notice beside the board, where it covers nothing, if there is room. */
gboolean llk_page_place_notice (LlkPage *self, GtkWidget *child, GdkRectangle *room);

/* A line for the end screen of the game that has just ended, such as a new record. */
void llk_page_set_praise (LlkPage *self, const char *text);

/* llk-page-memory.c: saves, and what else outlasts a game. */
void llk_page_init_memory (LlkPage *self);

/* llk-page-advice.c: hints, and what is said about a stuck or lost position. */
void llk_page_init_advice (LlkPage *self);
void llk_page_ask (LlkPage *self);
void llk_page_update_notice (LlkPage *self, gboolean went_back);

/* llk-page-actions.c */
void llk_page_init_actions (LlkPage *self);
void llk_page_update_actions (LlkPage *self);
