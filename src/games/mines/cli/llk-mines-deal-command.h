#pragma once

#include <glib/gi18n.h>

#define LLK_MINES_DEAL_SUMMARY N_ ("Print a board whose first cell is free")

gboolean llk_mines_run_deal (char **argv, GError **error);
