#include "games/blocks/cli/llk-blocks-commands.h"

#include "games/blocks/play/llk-blocks-script.h"

#include <glib/gi18n.h>

static gpointer
parse_and_play (GBytes *bytes, char **note, GError **error)
{
  return llk_blocks_play_script (bytes, error);
}

static gboolean
run_play (char **operands, GString *out, GError **error)
{
  g_autofree char *text = llk_command_load (operands[0], LLK_BLOCKS_SCRIPT_LIMIT, parse_and_play, error);

  return text != NULL && llk_command_print (text, error);
}

const LlkCommand llk_blocks_commands[] = {
  { "play", "FILE", N_ ("Play a script of keys, and print the score and the field"), "script.txt", NULL,
    run_play },
  { NULL },
};
