#include "games/link/view/llk-link-tile-animation.h"

#include <math.h>

/* How far beyond its cell a tile still takes a click, in cells. */
#define REACH 0.12

#define VANISH_MS 260

typedef struct
{
  double slide_delay_ms;
  double slide_ms;
  double appear_ms;
} Timing;

static const Timing timings[] = {
  [LLK_LINK_MOTION_DEAL] = { 0, 0, 200 },
  [LLK_LINK_MOTION_REMOVE] = { 130, 150, 0 },
  [LLK_LINK_MOTION_RESTORE] = { 0, 150, 200 },
  [LLK_LINK_MOTION_SHUFFLE] = { 0, 380, 200 },
};

static LlkPoint
get_place (const LlkLinkSprite *sprite, gint64 now)
{
  const double t = llk_ease_in_out (llk_span_progress (sprite->slide, now));

  return (LlkPoint){ llk_lerp (sprite->from.x, sprite->cell.column, t),
                     llk_lerp (sprite->from.y, sprite->cell.row, t) };
}

LlkLinkPose
llk_link_sprite_get_pose (const LlkLinkSprite *sprite, gint64 now)
{
  const double t = llk_span_progress (sprite->fade, now);
  LlkLinkPose pose = { get_place (sprite, now), 1, sprite->present ? 1 : 0 };

  if (t < 1 && sprite->present)
    pose.alpha = llk_ease_out (t);
  else if (t < 1)
    {
      /* It swells while the link is drawn, then shrinks away. */
      const double gone = fmax (0, (t - 0.4) / 0.6);

      pose.zoom = (1 + 0.12 * llk_ease_out (fmin (1, t / 0.4))) * (1 - 0.8 * gone * gone);
      pose.alpha = 1 - gone * gone;
    }
  return pose;
}

static void
place (LlkLinkSprite *sprite, LlkLinkKind kind, LlkCell cell, double wave_ms, const Timing *timing,
       const LlkView *view)
{
  if (!sprite->present || sprite->kind != kind)
    {
      *sprite = (LlkLinkSprite){ kind, TRUE, cell, { cell.column, cell.row - 0.2 } };
      sprite->fade = sprite->slide = llk_view_span (view, wave_ms, timing->appear_ms);
    }
  else if (!llk_cell_equal (sprite->cell, cell))
    {
      /* A tile that is already late does not wait again, or quick play would leave it ever further behind. */
      const gboolean late = llk_span_progress (sprite->slide, view->now) < 1;

      sprite->from = get_place (sprite, view->now);
      sprite->cell = cell;
      sprite->slide = llk_view_span (view, late ? 0 : timing->slide_delay_ms, timing->slide_ms);
    }
}

/* A tile that a room has added has an id beyond those of the deal. */
static void
make_room (LlkLinkSprites *sprites, const LlkLinkField *field)
{
  int n = MAX (sprites->n, field->width * field->height);

  for (int i = 0; i < field->width * field->height; i++)
    n = MAX (n, field->ids[i] + 1);
  if (n == sprites->n)
    return;
  sprites->all = g_renew (LlkLinkSprite, sprites->all, n);
  while (sprites->n < n)
    sprites->all[sprites->n++] = (LlkLinkSprite){ 0 };
}

void
llk_link_sprites_follow (LlkLinkSprites *sprites, const LlkLinkField *field, LlkLinkMotion motion,
                         const LlkView *view)
{
  const int n_cells = field->width * field->height;
  const double wave_ms = motion == LLK_LINK_MOTION_DEAL ? 200.0 / (field->width + field->height) : 0;
  g_autofree gboolean *seen = NULL;

  if (motion == LLK_LINK_MOTION_DEAL)
    {
      g_free (sprites->all);
      *sprites = (LlkLinkSprites){ NULL };
    }
  make_room (sprites, field);
  seen = g_new0 (gboolean, sprites->n);

  for (int i = 0; i < n_cells; i++)
    if (llk_link_is_tile (field->kinds[i]))
      {
        const LlkCell cell = llk_link_field_cell (field, i);

        place (&sprites->all[field->ids[i]], field->kinds[i], cell, wave_ms * (cell.column + cell.row),
               &timings[motion], view);
        seen[field->ids[i]] = TRUE;
      }

  for (int id = 0; id < sprites->n; id++)
    {
      LlkLinkSprite *sprite = &sprites->all[id];

      if (sprite->present && !seen[id])
        {
          sprite->present = FALSE;
          sprite->fade = llk_view_span (view, 0, VANISH_MS);
        }
      sprites->still_at = MAX (sprites->still_at, llk_span_end (sprite->slide));
      sprites->still_at = MAX (sprites->still_at, llk_span_end (sprite->fade));
    }
}

int
llk_link_sprites_find (const LlkLinkSprites *sprites, LlkPoint place, gint64 shown)
{
  double nearest = 0.5 + REACH;
  int found = LLK_LINK_NO_TILE;

  for (int id = 0; id < sprites->n; id++)
    {
      const LlkLinkSprite *sprite = &sprites->all[id];
      const LlkPoint drawn = get_place (sprite, shown);
      const double distance = fmax (fabs (drawn.x + 0.5 - place.x), fabs (drawn.y + 0.5 - place.y));

      if (distance < nearest && (sprite->present || llk_span_progress (sprite->fade, shown) < 1))
        {
          nearest = distance;
          found = sprite->present ? id : LLK_LINK_NO_TILE;
        }
    }
  return found;
}
