/* A room's pictures stay in their places and can be told apart, whatever the players are called. */

#include "paint/llk-podium.h"
#include "paint/llk-room-art.h"

#include <math.h>

#define MARGIN 16

typedef void (*DrawRound) (cairo_t *cr, LlkPoint center, double radius, const char *id);

static const char *const odd_names[] = {
  "<b>Ann</b> &amp;",
  "%s%n%s",
  "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
  "عبد الرحمن بن محمد بن خلدون",
  "👩‍👩‍👧‍👦🎉🎉🎉🎉🎉🎉🎉🎉",
  "连连看连连看连连看连连看",
  "Z\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u0316\u0317\u0318\u0319\u031c\u031d",
  "\ufdfd\ufdfd",
  "a\nb\nc\nd",
  "\xff\xfe",
  " ",
  "",
};

static LlkRect
get_area (double width, double height)
{
  return (LlkRect){ MARGIN, MARGIN, width, height };
}

static cairo_t *
begin (LlkRect area)
{
  g_autoptr (cairo_surface_t) image =
      llk_draw_new_image (area.width + 2 * MARGIN, area.height + 2 * MARGIN, 1);

  return cairo_create (image);
}

static guint32
get_pixel (cairo_t *cr, int x, int y)
{
  cairo_surface_t *image = cairo_get_target (cr);

  return (
      (const guint32 *) cairo_image_surface_get_data (image))[y * cairo_image_surface_get_width (image) + x];
}

/* Asserts that something is painted, all of it in @area. Returns a checksum of the picture. */
static char *
finish (cairo_t *cr, LlkRect area)
{
  cairo_surface_t *image = cairo_get_target (cr);
  const int width = cairo_image_surface_get_width (image), height = cairo_image_surface_get_height (image);
  int n_inside = 0, n_outside = 0;

  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (image);
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      if (get_pixel (cr, x, y) != 0)
        {
          if (llk_rect_contains (area, (LlkPoint){ x, y }))
            n_inside++;
          else
            n_outside++;
        }
  g_assert_cmpint (n_outside, ==, 0);
  g_assert_cmpint (n_inside, >, 100);
  return g_compute_checksum_for_data (G_CHECKSUM_MD5, cairo_image_surface_get_data (image),
                                      (gsize) width * (gsize) height * 4);
}

static char *
check_round (DrawRound draw, double radius, const char *id)
{
  const LlkRect area = get_area (2 * radius, 2 * radius);
  g_autoptr (cairo_t) cr = begin (area);

  g_test_message ("%s at %g", id != NULL && g_utf8_validate (id, -1, NULL) ? id : "?", radius);
  draw (cr, llk_rect_center (area), radius, id);
  return finish (cr, area);
}

static void
draw_avatar (cairo_t *cr, LlkPoint center, double radius, const char *name)
{
  llk_room_art_avatar (cr, center, radius, llk_seat_color (1), name);
}

static void
test_pictures (void)
{
  static const char *const props[] = { "hint", "bomb", "ice", "pairs" };
  static const char *const emotes[] = { "hello", "cheer", "wow", "oops", "thanks" };
  static const char *const names[] = { "Ann", "Bo", NULL };
  static const char *const cards[] = { "race", "computers", "open", "join" };
  static const LlkPoint sizes[] = { { 56, 56 }, { 120, 100 }, { 151, 100 }, { 166, 100 }, { 300, 170 } };
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (int radius = 12; radius <= 50; radius += 38)
    {
      for (gsize i = 0; i < G_N_ELEMENTS (props); i++)
        g_assert_true (g_hash_table_add (seen, check_round (llk_room_art_prop, radius, props[i])));
      for (gsize i = 0; i < G_N_ELEMENTS (emotes); i++)
        g_assert_true (g_hash_table_add (seen, check_round (llk_room_art_emote, radius, emotes[i])));
      for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
        g_assert_true (g_hash_table_add (seen, check_round (draw_avatar, radius, names[i])));
    }
  for (gsize size = 0; size < G_N_ELEMENTS (sizes); size++)
    for (gsize i = 0; i < G_N_ELEMENTS (cards); i++)
      {
        const LlkRect area = get_area (sizes[size].x, sizes[size].y);
        g_autoptr (cairo_t) cr = begin (area);

        g_test_message ("%s at %g", cards[i], area.width);
        llk_room_art_card (cr, area, cards[i]);
        g_assert_true (g_hash_table_add (seen, finish (cr, area)));
      }
}

static void
test_initials (void)
{
  static const char *const alike[][2] = { { "Ann", " \u200fabe" }, { "<b>Ann</b>", "<" }, { "", "?" } };
  g_autofree char *plain = check_round (draw_avatar, 20, "Emil");
  g_autofree char *accented = check_round (draw_avatar, 20, "E\u0301mile");

  g_assert_cmpstr (plain, !=, accented);
  for (gsize i = 0; i < G_N_ELEMENTS (alike); i++)
    {
      g_autofree char *one = check_round (draw_avatar, 20, alike[i][0]);
      g_autofree char *other = check_round (draw_avatar, 20, alike[i][1]);

      g_assert_cmpstr (one, ==, other);
    }
}

static double
get_channel (LlkColor color, int shift)
{
  return (color >> shift) & 0xff;
}

static void
test_seat_colors (void)
{
  g_assert_cmphex (llk_seat_color (1), ==, 0xffd460);
  g_assert_cmphex (llk_seat_color (2), ==, 0x7fd6ff);
  for (int one = 1; one <= LLK_N_SEAT_COLORS; one++)
    for (int other = 1; other < one; other++)
      {
        const double red = get_channel (llk_seat_color (one), 16) - get_channel (llk_seat_color (other), 16);
        const double green = get_channel (llk_seat_color (one), 8) - get_channel (llk_seat_color (other), 8);
        const double blue = get_channel (llk_seat_color (one), 0) - get_channel (llk_seat_color (other), 0);

        g_assert_cmpfloat (hypot (hypot (red, green), blue), >, 75);
        /* Roughly as seen by those to whom red and green are one colour. */
        g_assert_cmpfloat (hypot (G_SQRT2 * (0.3 * red + 0.7 * green), blue), >, 50);
      }
}

/* Finds how high each avatar stands, and where, by its colour. */
static void
find_avatars (const int places[3], gboolean is_team, double progress, LlkPoint found[3])
{
  const LlkRect area = get_area (340, 200);
  g_autoptr (cairo_t) cr = begin (area);
  LlkPodiumStep steps[3];

  for (int i = 0; i < 3; i++)
    steps[i] = (LlkPodiumStep){ .name = "Ann", .color = 0xffU << (8 * i), .place = places[i] };
  llk_podium_draw (cr, area, steps, 3, is_team, progress);
  g_free (finish (cr, area));
  for (int i = 0; i < 3; i++)
    {
      found[i] = (LlkPoint){ 0, 0 };
      for (int y = MARGIN; y < MARGIN + area.height; y++)
        for (int x = MARGIN; x < MARGIN + area.width; x++)
          if (get_pixel (cr, x, y) == (0xff000000 | steps[i].color))
            found[i] = (LlkPoint){ x, area.height + MARGIN - y };
      g_assert_cmpfloat (found[i].y, >, 0);
    }
}

static void
test_podium_heights (void)
{
  LlkPoint at[3], rising[3];

  find_avatars ((int[]){ 1, 2, 3 }, FALSE, 1, at);
  g_assert_cmpfloat (at[0].y, >, at[1].y + 10);
  g_assert_cmpfloat (at[1].y, >, at[2].y + 10);
  g_assert_true (at[1].x < at[0].x && at[0].x < at[2].x);
  find_avatars ((int[]){ 1, 2, 3 }, FALSE, 0.2, rising);
  g_assert_cmpfloat (rising[0].y, <, at[0].y);
  find_avatars ((int[]){ 1, 2, 3 }, FALSE, 0.67, rising);
  g_assert_cmpfloat (rising[0].y, >, at[0].y);

  find_avatars ((int[]){ 1, 1, 3 }, FALSE, 1, at);
  g_assert_cmpfloat (at[0].y, ==, at[1].y);
  g_assert_cmpfloat (at[1].y, >, at[2].y);
  find_avatars ((int[]){ 1, 2, 3 }, TRUE, 1, at);
  g_assert_true (at[0].y == at[1].y && at[1].y == at[2].y);
}

static void
test_podium_finds_avatars (void)
{
  const LlkRect area = get_area (700, 300);
  LlkPodiumStep steps[LLK_N_SEAT_COLORS];

  for (guint n_steps = 1; n_steps <= LLK_N_SEAT_COLORS; n_steps++)
    {
      const gboolean is_team = n_steps % 2 == 0;
      g_autoptr (cairo_t) cr = begin (area);

      steps[n_steps - 1] =
          (LlkPodiumStep){ .name = "I", .color = llk_seat_color ((int) n_steps), .place = (int) n_steps };
      llk_podium_draw (cr, area, steps, n_steps, is_team, 1);
      g_free (finish (cr, area));
      for (guint i = 0; i < n_steps; i++)
        {
          const LlkPoint at = llk_podium_find_avatar (area, steps, n_steps, is_team, i);
          gboolean has_color = FALSE;

          /* An avatar has its plain colour below its initial. */
          for (int y = 15; y <= 35; y++)
            has_color |= get_pixel (cr, (int) at.x, (int) at.y + y) == (0xff000000 | steps[i].color);
          g_assert_true (has_color);
        }
    }
}

static void
check_podium (LlkRect area, const char *const *names, guint n_steps, double progress)
{
  g_autoptr (cairo_t) cr = begin (area);
  LlkPodiumStep steps[LLK_N_SEAT_COLORS];

  for (guint i = 0; i < n_steps; i++)
    steps[i] =
        (LlkPodiumStep){ names[i], FALSE, llk_seat_color ((int) i + 1), (int) i + 1, names[i], names[i] };
  llk_podium_draw (cr, area, steps, n_steps, FALSE, progress);
  g_free (finish (cr, area));
}

static void
test_odd_names (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (odd_names); i++)
    {
      g_free (check_round (draw_avatar, 8, odd_names[i]));
      g_free (check_round (draw_avatar, 50, odd_names[i]));
    }
  for (guint n_steps = 1; n_steps <= LLK_N_SEAT_COLORS; n_steps++)
    {
      check_podium (get_area (340, 130), odd_names, n_steps, 0.7);
      check_podium (get_area (340, 130), odd_names + LLK_N_SEAT_COLORS, n_steps, 1);
    }
  check_podium (get_area (900, 420), odd_names, LLK_N_SEAT_COLORS, 0.75);
  check_podium (get_area (900, 420), odd_names + LLK_N_SEAT_COLORS, LLK_N_SEAT_COLORS, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/room-art/pictures", test_pictures);
  g_test_add_func ("/room-art/initials", test_initials);
  g_test_add_func ("/room-art/seat-colors", test_seat_colors);
  g_test_add_func ("/room-art/podium-heights", test_podium_heights);
  g_test_add_func ("/room-art/podium-finds-avatars", test_podium_finds_avatars);
  g_test_add_func ("/room-art/odd-names", test_odd_names);
  return g_test_run ();
}
