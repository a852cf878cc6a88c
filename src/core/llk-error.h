#pragma once

#include <glib.h>

/* The error domains. */

/* Input that cannot be read. */
#define LLK_FILE_ERROR (llk_file_error_quark ())

typedef enum
{
  LLK_FILE_ERROR_READ,
  LLK_FILE_ERROR_TOO_LARGE,
  LLK_FILE_ERROR_NOT_TEXT,
  LLK_FILE_ERROR_SYNTAX,
  LLK_FILE_ERROR_SHAPE,
  LLK_FILE_ERROR_VERSION,
} LlkFileError;

/* A request that the rules turn down. */
#define LLK_GAME_ERROR (llk_game_error_quark ())

typedef enum
{
  LLK_GAME_ERROR_ILLEGAL,    /* a move breaks the rules */
  LLK_GAME_ERROR_IMPOSSIBLE, /* no such game or position can exist */
  LLK_GAME_ERROR_BUDGET,     /* the work ran out of budget, or was cancelled */
} LlkGameError;

GQuark llk_file_error_quark (void);
GQuark llk_game_error_quark (void);

/* These set @error and return FALSE. The second is for LLK_GAME_ERROR_IMPOSSIBLE. */
gboolean llk_file_fail (GError **error, LlkFileError code, const char *format, ...) G_GNUC_PRINTF (3, 4);
gboolean llk_impossible (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The same for a search for a winnable board that has used up its budget. */
gboolean llk_fail_to_arrange (GError **error);
