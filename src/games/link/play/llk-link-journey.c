#include "games/link/play/llk-link-journey.h"

#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/levels/llk-link-trail.h"
#include "games/link/llk-link-journey-text.h"

#include <glib/gi18n.h>

/* These are here, and not in the pack, so that gettext finds them. */
static const struct
{
  const char *id;
  const char *title;
} chapter_titles[] = {
  { "meadow", N_ ("Morning Meadow") }, { "garden", N_ ("Stone Garden") },
  { "falls", N_ ("The Falls") },       { "glacier", N_ ("The Glacier") },
  { "dunes", N_ ("Drifting Dunes") },  { "wall", N_ ("The Great Wall") },
  { "lake", N_ ("Mirror Lake") },      { "festival", N_ ("Lantern Festival") },
  { "grove", N_ ("Bamboo Grove") },    { "summit", N_ ("The Summit") },
};

static LlkLevelPack *
read_pack (void)
{
  g_autoptr (GError) error = NULL;
  LlkLevelPack *pack = llk_level_pack_parse (LLK_JOURNEY_LEVELS, &error);

  if (pack == NULL)
    g_error ("data/journey/levels.txt: %s", error->message);
  for (int chapter = 0; chapter < pack->n_chapters; chapter++)
    for (gsize i = 0; i < G_N_ELEMENTS (chapter_titles); i++)
      if (g_str_equal (pack->chapters[chapter].id, chapter_titles[i].id))
        pack->chapters[chapter].title = chapter_titles[i].title;
  return pack;
}

const LlkLevelPack *
llk_link_journey_get (void)
{
  static LlkLevelPack *pack;

  if (g_once_init_enter (&pack))
    g_once_init_leave (&pack, read_pack ());
  return pack;
}

const char *
llk_link_journey_pick_scenery (guint number)
{
  static const char *const ids[] = { "steppe",   "maples", "terraces", "shore", "dunes", "grove",  "glacier",
                                     "festival", "meadow", "lake",     "falls", "wall",  "garden", "summit" };

  return ids[number % G_N_ELEMENTS (ids)];
}

LlkChapter
llk_link_journey_get_chapter (int level)
{
  const int stretch = (level - LLK_LINK_TRAIL_FIRST) / LLK_CHAPTER_MAX_LEVELS;

  if (level < LLK_LINK_TRAIL_FIRST)
    return *llk_level_pack_get_chapter (llk_link_journey_get (), level);
  return (LlkChapter){ llk_link_journey_pick_scenery (stretch), llk_link_trail_get_title (level),
                       LLK_LINK_TRAIL_FIRST + stretch * LLK_CHAPTER_MAX_LEVELS, LLK_CHAPTER_MAX_LEVELS };
}

gboolean
llk_link_journey_has_lesson (int level)
{
  return level > 0 && llk_link_journey_get_chapter (level).has_lesson
         && llk_link_journey_get_chapter (level).first_level == level;
}

LlkLinkField *
llk_link_journey_load (int level, GArray **line)
{
  const LlkLevel *texts = llk_link_journey_get_level (level);
  g_autoptr (GBytes) board = g_bytes_new_static (texts->board, strlen (texts->board));
  g_autoptr (GBytes) moves = g_bytes_new_static (texts->moves, strlen (texts->moves));
  g_autoptr (LlkLinkFile) file = llk_link_file_parse (board, NULL);
  g_autoptr (GArray) listed = llk_link_moves_parse (moves, NULL);

  if (line != NULL)
    *line = g_array_new (FALSE, FALSE, sizeof (LlkLinkPair));
  for (guint i = 0; line != NULL && i < listed->len; i++)
    g_array_append_val (*line, g_array_index (listed, LlkLinkFileMove, i).pair);
  return llk_link_field_copy (file->field);
}
