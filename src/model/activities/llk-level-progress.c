#include "model/activities/llk-level-progress.h"

#include "model/play/llk-game-manager.h"

#include <glib/gi18n.h>

/* A key's value is the stars and their time. */
static LlkAward
read_award (const LlkProgressGroup *progress, const char *key)
{
  return (LlkAward){ MIN (llk_progress_get_number (progress, key, 0), LLK_MAX_STARS),
                     llk_progress_get_number (progress, key, 1) };
}

static LlkAward
read_level (const LlkProgressGroup *progress, int level)
{
  char key[16];

  g_snprintf (key, sizeof key, "%d", level);
  return read_award (progress, key);
}

LlkAward
llk_level_progress_get_by_key (LlkActivity *activity, const char *key)
{
  const LlkProgressGroup progress = llk_activity_read_progress (activity);

  return read_award (&progress, key);
}

static void
keep_better (const LlkProgressGroup *progress, GVariant *arguments)
{
  const char *key;
  LlkAward award;
  LlkAward best;

  g_variant_get (arguments, "(&sui)", &key, &award.n_stars, &award.time_ms);
  best = read_award (progress, key);
  if (award.n_stars > best.n_stars || (award.n_stars == best.n_stars && award.time_ms < best.time_ms))
    llk_progress_set_pair (progress, key, (int) award.n_stars, award.time_ms);
}

void
llk_level_progress_add_by_key (LlkActivity *activity, const char *key, LlkAward award)
{
  llk_activity_change_progress (activity, keep_better,
                                g_variant_new ("(sui)", key, award.n_stars, award.time_ms));
}

static gboolean
is_on_trail (LlkActivity *activity, int level)
{
  return level >= llk_level_progress_get_trail_start (activity);
}

LlkActivity *
llk_level_progress_get_owner (LlkActivity *activity, int level)
{
  return llk_game_manager_find (activity->manager, is_on_trail (activity, level) ? "trail" : "journey");
}

static LlkProgressGroup
read_group (LlkActivity *activity, int level)
{
  return llk_activity_read_progress (llk_level_progress_get_owner (activity, level));
}

LlkAward
llk_level_progress_get (LlkActivity *activity, int level)
{
  const LlkProgressGroup progress = read_group (activity, level);

  return read_level (&progress, level);
}

void
llk_level_progress_add (LlkActivity *activity, int level, LlkAward award)
{
  g_autofree char *key = g_strdup_printf ("%d", level);

  llk_level_progress_add_by_key (llk_level_progress_get_owner (activity, level), key, award);
}

/* Counts at most @most stars for each level. */
static guint
count (LlkActivity *activity, const LlkChapter *chapter, guint most)
{
  const LlkProgressGroup progress = read_group (activity, chapter->first_level);
  guint sum = 0;

  for (int i = 0; i < chapter->n_levels; i++)
    sum += MIN (read_level (&progress, chapter->first_level + i).n_stars, most);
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
  if (chapter->first_level + chapter->n_levels == llk_level_progress_get_trail_start (activity))
    return 0;
  return MAX (0, MIN (LLK_LEVELS_TO_OPEN, chapter->n_levels)
                     - llk_level_progress_count_cleared (activity, chapter));
}

gboolean
llk_level_progress_is_open (LlkActivity *activity, int level)
{
  const LlkTrail *trail = activity->rules->trail;
  LlkChapter before;
  int first;

  if (level < 1 || level > trail->last_level)
    return FALSE;
  first = trail->get_chapter (level).first_level;
  if (first == 1)
    return TRUE;
  if (first == llk_level_progress_get_trail_start (activity))
    return llk_level_progress_get (activity, first - 1).n_stars > 0;
  before = trail->get_chapter (first - 1);
  return llk_level_progress_count_to_open (activity, &before) == 0;
}

/* The first of the levels from @first to @last that has the fewest stars. */
static int
find_poorest (LlkActivity *activity, int first, int last)
{
  const LlkProgressGroup progress = read_group (activity, first);
  int poorest = first;

  for (int level = first + 1; level <= last; level++)
    if (read_level (&progress, level).n_stars < read_level (&progress, poorest).n_stars)
      poorest = level;
  return poorest;
}

static int
find_place_in_journey (LlkActivity *activity)
{
  int n_open = 0;

  while (!is_on_trail (activity, n_open + 1) && llk_level_progress_is_open (activity, n_open + 1))
    n_open += activity->rules->trail->get_chapter (n_open + 1).n_levels;
  return find_poorest (activity, 1, n_open);
}

/* @level is on the Trail. At the end of a stretch that has not opened the next, the player stays in it. */
static int
go_on_along_trail (LlkActivity *activity, int level)
{
  if (llk_level_progress_is_open (activity, level + 1))
    return level + 1;
  return find_poorest (activity, activity->rules->trail->get_chapter (level).first_level, level);
}

static int
find_place_on_trail (LlkActivity *activity)
{
  const int start = llk_level_progress_get_trail_start (activity);
  const LlkProgressGroup progress = read_group (activity, start);
  g_auto (GStrv) keys = llk_progress_list_keys (&progress);
  gint64 furthest = 0;

  for (char **key = keys; *key != NULL; key++)
    {
      gint64 level = 0;

      if (g_ascii_string_to_signed (*key, 10, start, activity->rules->trail->last_level, &level, NULL))
        furthest = MAX (furthest, level);
    }
  return furthest > 0 ? go_on_along_trail (activity, (int) furthest) : start;
}

int
llk_level_progress_find_place (LlkActivity *activity)
{
  if (activity == llk_level_progress_get_owner (activity, 1))
    return find_place_in_journey (activity);
  return find_place_on_trail (activity);
}

int
llk_level_progress_find_trail_level (LlkActivity *activity)
{
  const LlkMatch *match = llk_activity_get_open_match (
      llk_level_progress_get_owner (activity, llk_level_progress_get_trail_start (activity)));

  if (match != NULL && match->log->origin == LLK_ORIGIN_FRESH)
    return llk_options_get_int (match->log->options, LLK_OPTION_LEVEL, 0);
  return find_place_on_trail (activity);
}

int
llk_level_progress_find_next (LlkActivity *activity, int level)
{
  if (is_on_trail (activity, level))
    return go_on_along_trail (activity, level);
  if (!llk_level_progress_is_open (activity, level + 1))
    return find_place_in_journey (activity);
  return is_on_trail (activity, level + 1) ? find_place_on_trail (activity) : level + 1;
}

int
llk_level_progress_get_chosen_level (LlkActivity *activity)
{
  g_autoptr (GVariant) stored = g_settings_get_user_value (activity->settings, LLK_OPTION_LEVEL);
  gint64 level = 0;

  if (stored != NULL)
    g_ascii_string_to_signed (g_variant_get_string (stored, NULL), 10, 1, G_MAXINT, &level, NULL);
  return llk_level_progress_is_open (activity, (int) level) ? (int) level : 0;
}

/* Once the Trail is open, a level of the Journey counts only while it is new or unfinished. */
int
llk_level_progress_get_current_level (LlkActivity *activity)
{
  const int level = llk_level_progress_get_chosen_level (activity);

  if (!llk_level_progress_is_trail_open (activity))
    return level > 0 ? level : find_place_in_journey (activity);
  if (level > 0
      && (is_on_trail (activity, level) || llk_level_progress_get (activity, level).n_stars == 0
          || llk_activity_get_open_match (llk_level_progress_get_owner (activity, level)) != NULL))
    return level;
  return llk_level_progress_find_trail_level (activity);
}

char *
llk_level_progress_describe_stars (guint n_stars, guint most)
{
  return g_strdup_printf (ngettext ("%u of %u star", "%u of %u stars", most), n_stars, most);
}
