#pragma once

#include "core/llk-rules.h"
#include "paint/llk-display-list.h"
#include "paint/llk-ending.h"
#include "paint/llk-grid.h"

/* For draw(): nothing will change until something happens. */
#define LLK_NEVER G_MAXINT64

typedef struct _LlkViewClass LlkViewClass;
typedef struct _LlkView LlkView;

typedef enum
{
  LLK_BUTTON_PRIMARY,
  LLK_BUTTON_MIDDLE,
  LLK_BUTTON_SECONDARY
} LlkButton;

typedef enum
{
  LLK_INPUT_PRESS,
  LLK_INPUT_RELEASE,
  LLK_INPUT_LONG_PRESS, /* a finger has stayed down; no release follows */
  LLK_INPUT_CANCEL,     /* the buttons and keys that are down will report no release */
  LLK_INPUT_MOTION,
  LLK_INPUT_LEAVE,
  LLK_INPUT_WHEEL_UP,
  LLK_INPUT_WHEEL_DOWN,
  LLK_INPUT_ZOOM_IN, /* the wheel, with Ctrl */
  LLK_INPUT_ZOOM_OUT,
  LLK_INPUT_KEY_DOWN, /* in a real-time game, the system's repeats are left out */
  LLK_INPUT_KEY_UP,
  LLK_INPUT_KEY_HELD, /* it has been down since before a countdown ended */
  LLK_INPUT_FOCUS,    /* the keyboard's cursor should be seen */
  LLK_INPUT_BLUR,
} LlkInputType;

typedef struct
{
  LlkInputType type;
  LlkPoint point;
  LlkButton button;
  gboolean quick; /* this press came within the double-click time of the one before */
  guint control;  /* for a key: an index into the game's controls */
} LlkInput;

typedef struct
{
  int width;
  int height;
  double scale;
  gboolean dark;
  gboolean contrast;     /* the desktop asks for high contrast */
  double pace;           /* how long animations take: 1 is normal, and 0 is off */
  LlkPoint scroll;       /* how far a picture larger than the area is scrolled */
  gboolean is_miniature; /* the whole game is shown, however small, with nothing of the pointer or the keys */
  gboolean is_watched;   /* it is a replay, where nobody points */
} LlkLook;

typedef enum
{
  LLK_VOICE_SPOKEN,  /* for screen readers alone */
  LLK_VOICE_WRITTEN, /* shown for a moment, and not spoken: it points at what is drawn */
  LLK_VOICE_SHOWN,   /* also shown for a moment */
  LLK_VOICE_LASTING, /* also shown until it is closed */
} LlkVoice;

/* What a view may ask of the widget that shows it. */
typedef struct
{
  gpointer data;
  void (*play) (gpointer data, const LlkMove *move);
  void (*say) (gpointer data, LlkVoice voice, const char *text);
  void (*sound) (gpointer data, const char *name); /* may be NULL */
  void (*note_help) (gpointer data);
  void (*choose) (gpointer data, const char *key, const char *value); /* sets a style key; may be NULL */
} LlkViewHost;

typedef struct
{
  char *face;
  const char *description; /* or NULL */
  gboolean selected;
  gboolean is_empty;
} LlkCellInfo;

static inline void
llk_cell_info_clear (LlkCellInfo *info)
{
  g_clear_pointer (&info->face, g_free);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LlkCellInfo, llk_cell_info_clear)

/* The times when the window has something to say about the game as a whole. */
typedef enum
{
  LLK_SCENE_WELCOME,
  LLK_SCENE_START,   /* of a timed game, or one with a lesson */
  LLK_SCENE_PLAYING, /* has no picture, and seldom any words */
  LLK_SCENE_PAUSED,  /* has no words */
  LLK_SCENE_STUCK,
  LLK_SCENE_BETWEEN,
  LLK_SCENE_WON,
  LLK_SCENE_LOST
} LlkScene;

/* Each game's own struct starts with this. The host keeps every field current. */
struct _LlkView
{
  const LlkViewClass *klass;
  LlkViewHost host;
  LlkState *state; /* a copy of the model's, or NULL before the first change */
  LlkLook look;
  gint64 now;          /* monotonic, in microseconds */
  gint64 time_ms;      /* on the game's clock */
  gboolean is_running; /* that clock */
  GDate today;         /* for a picture on the home screen */
  LlkCell cursor;      /* set by the view: the keyboard's cell */
  guint floor;         /* set by the view: a new value makes paint_floor() run again */
  const char *table;   /* set by the view: a table to show in place of the player's, or NULL */
  LlkEnding ending;
  LlkSparkles *sparkles; /* kept only while something moves */
};

/* For a view that asks the game's solver about the position. */
typedef struct
{
  LlkQuestion (*get) (const LlkView *view);
  void (*answered) (LlkView *view, LlkQuestion question, const LlkAnswer *answer);
} LlkViewQuestions;

/* How one game is shown and steered. A view holds selection and animation, never the rules. */
struct _LlkViewClass
{
  gsize size;

  void (*clear) (LlkView *view);
  void (*restyle) (LlkView *view, const LlkOptions *style);
  void (*changed) (LlkView *view, const LlkChange *change, const LlkState *before);

  /* The rest are called only after the first restyle() and changed(). */

  /* Returns whether the picture changed. */
  gboolean (*input) (LlkView *view, const LlkInput *input);

  /* Adds a whole frame. Returns when to draw next: view->now for the next frame, a later time, or LLK_NEVER.
   */
  gint64 (*draw) (LlkView *view, LlkDisplayList *display_list);

  /* Paints the static layer under the game. It is kept until the look, the style, the grid or view->floor
   * changes. */
  void (*paint_floor) (LlkView *view, cairo_t *cr);

  /* Paints the whole area in place of the table. May be NULL. */
  void (*paint_background) (const LlkView *view, cairo_t *cr);
  void (*illustrate) (LlkView *view, LlkScene scene, cairo_t *cr, LlkRect area);

  LlkGrid (*get_grid) (const LlkView *view);
  LlkCellInfo (*describe_cell) (const LlkView *view, LlkCell cell);

  const LlkViewQuestions *questions; /* or NULL */
};

LlkView *llk_view_new (const LlkViewClass *klass, const LlkViewHost *host);
void llk_view_free (LlkView *view);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LlkView, llk_view_free)

/* Keeps the new position, and tells the view. */
void llk_view_change (LlkView *view, const LlkChange *change);

/* Adds a whole frame with an ending's fireworks, and returns when to draw next, as the class's draw() does.
 */
gint64 llk_view_draw (LlkView *view, LlkDisplayList *display_list);

/* For use while drawing. */
LlkSparkles *llk_view_get_sparkles (LlkView *view);

/* The grid for a board in the view's area. Where the style allows it, a wide board is turned in a tall area.
 * One whose cells would be too small to hit keeps its least size, and scrolls. */
LlkGrid llk_view_fit_grid (const LlkView *view, int columns, int rows, const LlkGridStyle *style);

/* Draws the current position, with no animation, to fill @area. */
void llk_view_draw_miniature (LlkView *view, cairo_t *cr, LlkRect area);

void llk_view_say (const LlkView *view, LlkVoice voice, const char *format, ...) G_GNUC_PRINTF (3, 4);

static inline void
llk_view_play (const LlkView *view, LlkMove move)
{
  view->host.play (view->host.data, &move);
}

static inline void
llk_view_sound (const LlkView *view, const char *name)
{
  if (view->host.sound != NULL)
    view->host.sound (view->host.data, name);
}

/* The player was told something that makes the game assisted. */
static inline void
llk_view_note_help (const LlkView *view)
{
  view->host.note_help (view->host.data);
}

static inline LlkRect
llk_view_get_area (const LlkView *view)
{
  return (LlkRect){ 0, 0, view->look.width, view->look.height };
}

static inline LlkSpan
llk_view_span (const LlkView *view, double delay_ms, double length_ms)
{
  return llk_span_new (view->now, delay_ms, length_ms, view->look.pace);
}

/* For something that informs, and so is shown, unmoving, even when animations are off. */
static inline LlkSpan
llk_view_readable_span (const LlkView *view, double length_ms)
{
  return llk_span_new (view->now, 0, length_ms, view->look.pace > 0 ? view->look.pace : 0.8);
}

/* "Cat, row 2, column 5". */
char *llk_cell_name (const char *face, LlkCell cell);
