#include "model/activities/llk-level-progress.h"

#include <glib/gi18n.h>

/* A level's key is its number. Its value is its stars and their time. */
static LlkAward
read_award (const LlkProgressGroup *progress, int level)
{
  char key[16];

  g_snprintf (key, sizeof key, "%d", level);
  return (LlkAward){ MIN (llk_progress_get_number (progress, key, 0), LLK_MAX_STARS),
                     llk_progress_get_number (progress, key, 1) };
}

LlkAward
llk_level_progress_get (LlkActivity *activity, int level)
{
  const LlkProgressGroup progress = llk_activity_read_progress (activity);

  return read_award (&progress, level);
}

static void
keep_better (const LlkProgressGroup *progress, GVariant *arguments)
{
  g_autofree char *key = NULL;
  LlkAward award;
  LlkAward best;
  int level;

  g_variant_get (arguments, "(iui)", &level, &award.n_stars, &award.time_ms);
  key = g_strdup_printf ("%d", level);
  best = read_award (progress, level);
  if (award.n_stars > best.n_stars || (award.n_stars == best.n_stars && award.time_ms < best.time_ms))
    llk_progress_set_pair (progress, key, (int) award.n_stars, award.time_ms);
}

void
llk_level_progress_add (LlkActivity *activity, int level, LlkAward award)
{
  llk_activity_change_progress (activity, keep_better,
                                g_variant_new ("(iui)", level, award.n_stars, award.time_ms));
}

/* Counts at most @most stars for each level. */
static guint
count (LlkActivity *activity, const LlkChapter *chapter, guint most)
{
  const LlkProgressGroup progress = llk_activity_read_progress (activity);
  guint sum = 0;

  for (int i = 0; i < chapter->n_levels; i++)
    sum += MIN (read_award (&progress, chapter->first_level + i).n_stars, most);
  return sum;
}

guint
llk_level_progress_count_stars (LlkActivity *activity, const LlkChapter *chapter)
{
  return count (activity, chapter, LLK_MAX_STARS);
}

guint
llk_level_progress_count_all_stars (LlkActivity *activity)
{
  const LlkProgressGroup progress = llk_activity_read_progress (activity);
  g_auto (GStrv) keys = llk_progress_list_keys (&progress);
  guint sum = 0;

  for (char **key = keys; *key != NULL; key++)
    sum += MIN (llk_progress_get_number (&progress, *key, 0), LLK_MAX_STARS);
  return sum;
}

int
llk_level_progress_count_cleared (LlkActivity *activity, const LlkChapter *chapter)
{
  return (int) count (activity, chapter, 1);
}

int
llk_level_progress_count_to_open (LlkActivity *activity, const LlkChapter *chapter)
{
  const LlkLevelPack *pack = activity->rules->get_levels ();

  if (chapter == &pack->chapters[pack->n_chapters - 1])
    return 0;
  return MAX (0, MIN (LLK_LEVELS_TO_OPEN, chapter->n_levels)
                     - llk_level_progress_count_cleared (activity, chapter));
}

gboolean
llk_level_progress_is_open (LlkActivity *activity, int level)
{
  const LlkLevelPack *pack = activity->rules->get_levels ();
  const LlkChapter *chapter;

  if (!llk_level_pack_has (pack, level))
    return FALSE;
  chapter = llk_level_pack_get_chapter (pack, level);
  return chapter == pack->chapters || llk_level_progress_count_to_open (activity, chapter - 1) == 0;
}

int
llk_level_progress_find_next (LlkActivity *activity, int level)
{
  const LlkLevelPack *pack = activity->rules->get_levels ();
  LlkProgressGroup progress;
  int n_open = 0;
  int poorest = 1;

  if (level > 0 && llk_level_progress_is_open (activity, level + 1))
    return level + 1;
  while (llk_level_progress_is_open (activity, n_open + 1))
    n_open += llk_level_pack_get_chapter (pack, n_open + 1)->n_levels;
  progress = llk_activity_read_progress (activity);
  for (int each = 2; each <= n_open; each++)
    if (read_award (&progress, each).n_stars < read_award (&progress, poorest).n_stars)
      poorest = each;
  return poorest;
}

int
llk_level_progress_get_current_level (LlkActivity *activity)
{
  g_autoptr (LlkOptions) options = llk_activity_make_options (activity, NULL);

  return llk_options_get_int (options, LLK_OPTION_LEVEL, 1);
}

char *
llk_level_progress_describe_stars (guint n_stars, guint most)
{
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", most), n_stars, most);
}
