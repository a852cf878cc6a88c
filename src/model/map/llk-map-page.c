#include "model/map/llk-map-page.h"

#include "core/llk-date-time.h"
#include "core/llk-text.h"
#include "model/play/llk-game-manager.h"

#include <glib/gi18n.h>

static char *
describe_award (LlkAward award)
{
  g_autofree char *stars = llk_level_progress_describe_stars (award.n_stars, LLK_MAX_STARS);
  g_autofree char *time = llk_format_time (award.time_ms);

  return LLK_JOIN (" · ", stars, award.n_stars > 0 ? time : NULL);
}

static char *
describe_chapter (LlkActivity *journey, const LlkChapter *chapter, int number)
{
  const int trail_start = llk_level_progress_get_trail_start (journey);
  const guint n_lacking = llk_level_progress_count_to_open (journey, chapter);

  if (!llk_level_progress_is_open (journey, chapter->first_level))
    {
      if (chapter->first_level == trail_start)
        return g_strdup_printf (_ ("Opens when level %d is cleared"), trail_start - 1);
      if (chapter->first_level > trail_start)
        return g_strdup_printf (_ ("Opens when %d levels of the stretch before are cleared"),
                                LLK_LEVELS_TO_OPEN);
      return g_strdup_printf (_ ("Opens when %d levels of chapter %d are cleared"), LLK_LEVELS_TO_OPEN,
                              number - 1);
    }
  if (n_lacking > 0 && chapter->first_level >= trail_start)
    return g_strdup_printf (
        ngettext ("%u more level opens the next stretch", "%u more levels open the next stretch", n_lacking),
        n_lacking);
  if (n_lacking > 0)
    return g_strdup_printf (
        ngettext ("%u more level opens the next chapter", "%u more levels open the next chapter", n_lacking),
        n_lacking);
  return llk_level_progress_describe_stars (llk_level_progress_count_stars (journey, chapter),
                                            LLK_MAX_STARS * chapter->n_levels);
}

/* The Trail is shown as far as its first closed stretch. */
LlkMapPage
llk_map_page_make (LlkActivity *journey, int level)
{
  const int next = llk_level_progress_get_current_level (journey);
  const LlkChapter chapter = journey->rules->trail->get_chapter (level > 0 ? level : next);
  const gboolean is_trail = chapter.first_level >= llk_level_progress_get_trail_start (journey);
  const gboolean is_open = llk_level_progress_is_open (journey, chapter.first_level);
  const int number =
      is_trail ? 0 : llk_level_pack_get (journey->rules->get_levels (), chapter.first_level)->chapter + 1;
  LlkMapPage page = {
    .state = describe_chapter (journey, &chapter, number),
    .scenery = chapter.id,
    .offers_scenery = !is_trail && llk_level_progress_count_cleared (journey, &chapter) == chapter.n_levels,
    .has_later =
        !is_trail || (is_open && chapter.first_level + chapter.n_levels <= journey->rules->trail->last_level),
    .next_level = next,
    .first_level = chapter.first_level,
    .n_levels = chapter.n_levels,
  };

  if (is_trail)
    /* Translators: %s is the title of ten levels of the endless Trail, which follows the Journey. */
    page.heading = g_strdup_printf (_ ("The Trail: %s"), _ (chapter.title));
  else
    /* Translators: a chapter's number and its title. */
    page.heading = g_strdup_printf (_ ("Chapter %d: %s"), number, _ (chapter.title));
  for (int i = 0; i < page.n_levels; i++)
    {
      const LlkAward award = llk_level_progress_get (journey, page.first_level + i);

      page.stops[i] =
          (LlkMapStop){ is_open ? LLK_STOP_OPEN : LLK_STOP_CLOSED, award,
                        llk_pack_name_level (page.first_level + i, NULL), describe_award (award) };
    }
  return page;
}

static LlkActivity *
get_pack_activity (LlkActivity *journey)
{
  return llk_game_manager_find (journey->manager, "pack");
}

static LlkAward
get_pack_award (LlkActivity *activity, LlkPackLoader *pack, int level)
{
  return llk_level_progress_get_by_key (activity, llk_pack_loader_get_level (pack, level)->checksum);
}

static gboolean
is_being_played (LlkActivity *activity, LlkPackLoader *pack, int level)
{
  const LlkMatch *match = llk_activity_get_open_match (activity);

  return match != NULL && match->log->origin == LLK_ORIGIN_FRESH
         && llk_options_is (match->log->options, LLK_OPTION_PACK, llk_pack_loader_get_name (pack))
         && llk_options_is (match->log->options, LLK_OPTION_PACK_BOARD,
                            llk_pack_loader_get_level (pack, level)->checksum);
}

/* The level being played, or else the first with most to gain. It may still be being proved. */
static int
find_next_in_pack (LlkActivity *activity, LlkPackLoader *pack)
{
  for (int level = 1; level <= llk_pack_loader_count_levels (pack); level++)
    if (is_being_played (activity, pack, level))
      return level;
  for (guint n_stars = 0; n_stars <= LLK_MAX_STARS; n_stars++)
    for (int level = 1, n_unknown = 0;
         level <= llk_pack_loader_count_levels (pack) && n_unknown < LLK_PACK_MAX_UNKNOWN; level++)
      if (get_pack_award (activity, pack, level).n_stars == n_stars)
        {
          const LlkPackProof *proof = llk_pack_loader_ask_proof (pack, level);

          if (proof == NULL || proof->deal != NULL)
            return level;
          n_unknown += proof->verdict == LLK_VERDICT_UNKNOWN;
        }
  return 0;
}

static LlkMapStop
make_pack_stop (LlkActivity *activity, LlkPackLoader *pack, int level)
{
  const LlkPackProof *proof = llk_pack_loader_ask_proof (pack, level);
  const LlkAward award = get_pack_award (activity, pack, level);
  char *name = llk_pack_name_level (level, llk_pack_loader_get_level (pack, level)->title);

  if (proof == NULL)
    return (LlkMapStop){ LLK_STOP_CLOSED, award, name, g_strdup (_ ("Checking…")) };
  if (proof->deal == NULL)
    return (LlkMapStop){ LLK_STOP_UNPROVED,
                         { 0 },
                         name,
                         LLK_JOIN (". ", _ (proof->reason), llk_pack_loader_get_level (pack, level)->note) };
  return (LlkMapStop){ LLK_STOP_OPEN, award, name, describe_award (award) };
}

static void
add_problem (LlkMapPage *page, const LlkMapStop *stop)
{
  /* Translators: a level's name, and a sentence that says why it cannot be played. */
  g_autofree char *line = g_strdup_printf (_ ("“%s” is left out. %s"), stop->name, stop->description);

  llk_text_replace (&page->problems, LLK_JOIN ("\n", page->problems, line));
}

LlkMapPage
llk_map_page_make_for_pack (LlkActivity *journey, LlkPackLoader *pack, int level)
{
  LlkActivity *activity = get_pack_activity (journey);
  const int n_levels = llk_pack_loader_count_levels (pack);
  LlkMapPage page = { .heading = g_strdup (llk_pack_loader_get_name (pack)),
                      .problems = g_strdup (llk_pack_loader_get_problem (pack)) };
  g_autofree char *stars = NULL;
  g_autofree char *next = NULL;
  guint n_stars = 0;

  page.is_checking = n_levels == 0 && page.problems == NULL;
  level = MAX (1, level > 0 ? MIN (level, n_levels) : find_next_in_pack (activity, pack));
  page.first_level = level - (level - 1) % LLK_CHAPTER_MAX_LEVELS;
  page.n_levels = MIN (LLK_CHAPTER_MAX_LEVELS, n_levels - page.first_level + 1);
  page.has_later = page.first_level + page.n_levels <= n_levels;
  page.scenery = journey->rules->packs->pick_scenery (page.heading, level);
  for (int i = 0; i < page.n_levels; i++)
    {
      page.stops[i] = make_pack_stop (activity, pack, page.first_level + i);
      page.is_checking |= page.stops[i].state == LLK_STOP_CLOSED;
      if (page.stops[i].state == LLK_STOP_UNPROVED)
        add_problem (&page, &page.stops[i]);
    }
  page.next_level = find_next_in_pack (activity, pack);
  if (page.next_level > 0 && llk_pack_loader_ask_proof (pack, page.next_level) == NULL)
    page.next_level = 0;
  for (int each = 1; each <= n_levels; each++)
    n_stars += get_pack_award (activity, pack, each).n_stars;
  stars = llk_level_progress_describe_stars (n_stars, LLK_MAX_STARS * n_levels);
  if (page.next_level > 0 && get_pack_award (activity, pack, page.next_level).n_stars < LLK_MAX_STARS
      && llk_pack_loader_get_level (pack, page.next_level)->title != NULL)
    /* Translators: %s is the title of the level to play next. */
    next = g_strdup_printf (_ ("Next: %s"), llk_pack_loader_get_level (pack, page.next_level)->title);
  page.state = page.is_checking ? g_strdup (_ ("Checking…")) : LLK_JOIN (" · ", stars, next);
  return page;
}

void
llk_map_page_clear (LlkMapPage *page)
{
  for (int i = 0; i < page->n_levels; i++)
    {
      g_free (page->stops[i].name);
      g_free (page->stops[i].description);
    }
  g_free (page->heading);
  g_free (page->state);
  g_free (page->problems);
  *page = (LlkMapPage){ NULL };
}

static void
play_pack_level (LlkActivity *activity, LlkPackLoader *pack, int level)
{
  const LlkPlayKind kind = is_being_played (activity, pack, level) ? LLK_PLAY_RESUME : LLK_PLAY_NEW;
  g_autoptr (LlkOptions) choices = llk_options_new ();

  llk_options_set (choices, LLK_OPTION_PACK, llk_pack_loader_get_name (pack));
  llk_options_set_int (choices, LLK_OPTION_PACK_LEVEL, level);
  llk_options_set (choices, LLK_OPTION_PACK_BOARD, llk_pack_loader_get_level (pack, level)->checksum);
  llk_options_set (choices, LLK_OPTION_PACK_CLEARED, "false");
  llk_game_manager_play (activity->manager, &(LlkPlayRequest){ activity, kind, choices });
}

void
llk_map_page_play (LlkActivity *journey, LlkPackLoader *pack, int level)
{
  if (pack != NULL)
    play_pack_level (get_pack_activity (journey), pack, level);
  else
    g_action_group_activate_action (G_ACTION_GROUP (llk_game_manager_get_actions (journey->manager)),
                                    LLK_OPTION_LEVEL, g_variant_new_printf ("%d", level));
}
