#include "paint/llk-thumbnail-choices.h"

const LlkChooser *
llk_chooser_find (const LlkChooser *choosers, const char *key)
{
  for (; choosers != NULL && choosers->key != NULL; choosers++)
    if (g_str_equal (choosers->key, key))
      return choosers;
  return NULL;
}

static void
clear_choice (gpointer data)
{
  LlkChoice *choice = data;

  g_free (choice->id);
  g_free (choice->title);
  g_free (choice->note);
}

LlkChoices *
llk_choices_new (void)
{
  LlkChoices *choices = g_new (LlkChoices, 1);

  choices->items = g_array_new (FALSE, FALSE, sizeof (LlkChoice));
  choices->problems = g_ptr_array_new_with_free_func (g_free);
  g_array_set_clear_func (choices->items, clear_choice);
  return choices;
}

void
llk_choices_free (LlkChoices *choices)
{
  g_array_unref (choices->items);
  g_ptr_array_unref (choices->problems);
  g_free (choices);
}

void
llk_choices_add (LlkChoices *choices, const char *id, const char *title)
{
  const LlkChoice choice = { g_strdup (id), g_strdup (title), TRUE };

  g_array_append_val (choices->items, choice);
}
