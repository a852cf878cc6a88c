/* After a cleared board, its tiles come back and cheer round a star. After a loss, they shake and sink. */

#include "games/link/board/llk-link-serialize.h"
#include "games/link/view/llk-link-view.h"
#include "paint/llk-emblem.h"

#include <math.h>

/* Shares of the sequence. */
#define FIRST_ARRIVAL 0.03
#define ARRIVAL 0.2
#define ARRIVALS 0.15 /* from the first tile's start to the last one's */
#define LEAVING 0.14

#define RAYS_REACH 1.7 /* in radii of the star */
#define N_RAYS 10
#define SHAKE_SHARE 0.3 /* of a loss */

static const struct
{
  guint n_tiles;
  double radius; /* of their ring, in tiles */
  double arc;    /* of it that they stand on */
  double star;   /* its radius, in tiles */
} troupes[] = {
  [LLK_ENDING_STAGE] = { 5, 1.9, 0.72 * G_PI, 0.7 },
  [LLK_ENDING_WIN] = { 7, 2.05, 1.15 * G_PI, 0.8 },
  [LLK_ENDING_GRAND] = { LLK_LINK_MAX_CHEERING, 2.5, 11 * G_PI / 6, 1.05 },
};

void
llk_link_cheer_clear (LlkLinkCheer *cheer)
{
  g_clear_pointer (&cheer->tiles, llk_tiles_free);
  g_clear_pointer (&cheer->star, cairo_surface_destroy);
}

static cairo_surface_t *
render_star (double radius, double scale)
{
  const double reach = RAYS_REACH * radius;
  cairo_surface_t *image = llk_draw_new_image (2 * reach, 2 * reach, scale);
  g_autoptr (cairo_t) cr = cairo_create (image);

  llk_draw_star (cr, (LlkPoint){ reach, reach }, reach, radius * 0.7, N_RAYS, 0);
  llk_draw_fill (cr, 0xffe680, 0.3);
  llk_draw_star (cr, (LlkPoint){ reach, reach }, reach * 0.8, radius * 0.6, N_RAYS, G_PI / N_RAYS);
  llk_draw_fill (cr, 0xfff6c0, 0.45);
  llk_emblem_star (cr, (LlkPoint){ reach, reach }, radius, TRUE);
  return image;
}

/* The first kinds of the deal, over again if it has too few. */
static void
choose_kinds (const LlkNumbers *deal, LlkLinkKind *kinds)
{
  g_autoptr (GArray) line = NULL;
  g_autoptr (LlkLinkField) field = llk_link_board_from_numbers (deal, &line, NULL);
  guint n_found = 0;

  for (int i = 0; i < field->width * field->height && n_found < LLK_LINK_MAX_CHEERING; i++)
    {
      gboolean is_new = llk_link_is_tile (field->kinds[i]);

      for (guint k = 0; k < n_found; k++)
        is_new &= kinds[k] != field->kinds[i];
      if (is_new)
        kinds[n_found++] = field->kinds[i];
    }
  for (guint i = n_found; i < LLK_LINK_MAX_CHEERING; i++)
    kinds[i] = kinds[i - n_found];
}

static void
prepare (LlkLinkView *self)
{
  const LlkLook *look = &self->parent.look;
  const double unit = fmax (4, floor (fmin (112, fmin (look->width, look->height) / 7.0)));
  LlkLinkCheer *cheer = &self->cheer;

  if (cheer->tiles != NULL && cheer->unit == unit)
    return;
  llk_link_cheer_clear (cheer);
  *cheer = (LlkLinkCheer){ llk_link_view_new_tiles (self, unit, round (unit * 1.08)),
                           render_star (unit * troupes[self->parent.ending.size].star, look->scale), unit };
  choose_kinds (self->state->deal, cheer->kinds);
}

static double
get_share (double t, double start, double length)
{
  return CLAMP ((t - start) / length, 0, 1);
}

static void
draw_star (LlkLinkView *self, LlkDisplayList *display_list, LlkPoint center, double t)
{
  const double radius = self->cheer.unit * troupes[self->parent.ending.size].star;
  const double reach = RAYS_REACH * radius;
  const LlkBurst burst = { center, reach, radius * 0.25, .count = 14, .n_colors = 2 };

  llk_display_list_add_stamp (display_list, (LlkStamp){ self->cheer.star,
                                                        { center.x - reach, center.y - reach },
                                                        llk_ease_pop (get_share (t, 0, ARRIVAL)),
                                                        1 });
  llk_sparkles_add_burst (llk_view_get_sparkles (&self->parent), display_list, &burst, (t - 0.1) / 0.4);
}

/* Each springs out from behind the star, hops in its turn with a happy face, and goes back. */
static void
draw_cheering (LlkLinkView *self, LlkDisplayList *display_list, double t)
{
  const LlkEndingSize size = self->parent.ending.size;
  const guint n_tiles = troupes[size].n_tiles;
  const double unit = self->cheer.unit;
  const double leaving = pow (get_share (t, 1 - LEAVING, LEAVING), 2);
  const LlkPoint center = llk_rect_center (llk_view_get_area (&self->parent));

  for (guint i = 0; i < n_tiles; i++)
    {
      const double order = (double) i / (n_tiles - 1);
      const double arrival = get_share (t, FIRST_ARRIVAL + order * ARRIVALS, ARRIVAL);
      const double hop = get_share (t, ARRIVAL + 0.1 + order * 0.38, 0.18);
      const double angle = (order - 0.5) * troupes[size].arc;
      const double distance = unit * troupes[size].radius * llk_ease_pop (arrival) * (1 - leaving);
      const LlkPoint corner = { center.x + distance * sin (angle) - unit / 2,
                                center.y - distance * cos (angle) - unit * (0.54 + 0.3 * sin (G_PI * hop)) };
      LlkStamp stamp;

      if (arrival == 0)
        continue;
      stamp = llk_tiles_get_stamp (self->cheer.tiles, llk_link_view_get_face (self, self->cheer.kinds[i]),
                                   hop > 0 ? LLK_TILE_SELECTED : LLK_TILE_PLAIN, corner, 1);
      stamp.zoom = fmin (1, 0.4 + 2 * arrival) * (1 - 0.8 * leaving);
      llk_display_list_add_stamp (display_list, stamp);
    }
  draw_star (self, display_list, center, t);
}

void
llk_link_view_draw_ending (LlkLinkView *self, LlkDisplayList *display_list)
{
  const double t = llk_ending_get_progress (&self->parent.ending, self->parent.now);

  if (t == 0 || self->state->n_tiles > 0)
    {
      llk_link_cheer_clear (&self->cheer);
      return;
    }
  prepare (self);
  draw_cheering (self, display_list, t);
}

/* The lowest rows go first. They fade as they sink, since tiles that fell past each other would flicker. */
LlkLinkPose
llk_link_view_get_pose (const LlkLinkView *self, int id)
{
  const LlkView *view = &self->parent;
  const double t = self->state->n_tiles > 0 ? llk_ending_get_loss_progress (&view->ending, view->now) : 0;
  LlkLinkPose pose = llk_link_sprite_get_pose (&self->sprites.all[id], view->now);
  double turn;
  double sunk;

  if (t == 0)
    return pose;
  turn = 0.22 * (1 - pose.place.y / self->state->field->height) + 0.05 * (1 + sin (id * 7));
  sunk = get_share (t, SHAKE_SHARE + turn, 0.36);
  pose.place.x += 0.06 * sin (4 * G_PI * get_share (t, 0, SHAKE_SHARE));
  pose.place.y += 0.9 * sunk * sunk;
  pose.alpha *= 1 - sunk;
  return pose;
}
