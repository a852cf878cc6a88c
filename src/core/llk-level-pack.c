#include "core/llk-level-pack.h"

#include "core/llk-error.h"

#include <glib/gi18n.h>

#define MOVES "\nmoves\n"

static gboolean
add_chapter (LlkLevelPack *pack, const char *id, gboolean has_lesson)
{
  char *own_id;

  if (pack->n_chapters > 0 && pack->chapters[pack->n_chapters - 1].n_levels == 0)
    return FALSE;
  own_id = g_strdup (id);
  pack->chapters[pack->n_chapters++] = (LlkChapter){ own_id, own_id, pack->n_levels + 1, 0, has_lesson };
  return TRUE;
}

static gboolean
add_level (LlkLevelPack *pack, const char *number, const char *par, const char *body)
{
  const char *moves = strstr (body, MOVES);
  guint64 seconds = 0;

  if (pack->n_chapters == 0 || pack->chapters[pack->n_chapters - 1].n_levels == LLK_CHAPTER_MAX_LEVELS
      || moves == NULL
      || !g_ascii_string_to_unsigned (number, 10, pack->n_levels + 1, pack->n_levels + 1, NULL, NULL)
      || !g_ascii_string_to_unsigned (par, 10, 1, LLK_MAX_PAR, &seconds, NULL))
    return FALSE;
  pack->chapters[pack->n_chapters - 1].n_levels++;
  pack->levels[pack->n_levels++] =
      (LlkLevel){ pack->n_chapters - 1, (int) seconds, g_strndup (body, moves - body),
                  g_strdup (moves + strlen (MOVES)) };
  return TRUE;
}

static gboolean
add_paragraph (LlkLevelPack *pack, const char *paragraph)
{
  g_autofree char *heading = g_strndup (paragraph, strcspn (paragraph, "\n"));
  const char *body = paragraph + strlen (heading);
  g_auto (GStrv) words = g_strsplit (heading, " ", -1);
  const guint n_words = g_strv_length (words);
  const gboolean has_lesson = n_words == 3 && g_str_equal (words[2], "lesson");

  if (n_words == 4 && g_str_equal (words[0], "level") && g_str_equal (words[2], "par"))
    return add_level (pack, words[1], words[3], body);
  if ((n_words == 2 || has_lesson) && g_str_equal (words[0], "chapter") && *body == '\0')
    return add_chapter (pack, words[1], has_lesson);
  return n_words == 0 && *body == '\0';
}

LlkLevelPack *
llk_level_pack_parse (const char *text, GError **error)
{
  g_auto (GStrv) paragraphs = g_strsplit (text, "\n\n", -1);
  g_autoptr (LlkLevelPack) pack = g_new0 (LlkLevelPack, 1);
  guint line = 1;

  pack->chapters = g_new (LlkChapter, g_strv_length (paragraphs));
  pack->levels = g_new (LlkLevel, g_strv_length (paragraphs));
  for (char **paragraph = paragraphs; *paragraph != NULL; paragraph++)
    {
      if (!add_paragraph (pack, *paragraph))
        {
          llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("Line %u is damaged"), line);
          return NULL;
        }
      line += 2;
      for (const char *at = *paragraph; *at != '\0'; at++)
        line += *at == '\n';
    }
  if (pack->n_chapters > 0 && pack->chapters[pack->n_chapters - 1].n_levels > 0)
    return g_steal_pointer (&pack);
  llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, "%s", _ ("Its end is missing"));
  return NULL;
}

void
llk_level_pack_free (LlkLevelPack *pack)
{
  for (int i = 0; i < pack->n_chapters; i++)
    g_free ((char *) pack->chapters[i].id);
  for (int i = 0; i < pack->n_levels; i++)
    {
      g_free (pack->levels[i].board);
      g_free (pack->levels[i].moves);
    }
  g_free (pack->chapters);
  g_free (pack->levels);
  g_free (pack);
}
