#include "llk-fuzz.h"

#include "llk-fuzz-rooms.h"

#include "core/llk-deal-code.h"
#include "core/llk-log-text.h"
#include "core/packs/llk-pack.h"
#include "editor/llk-draft-file.h"
#include "games/blocks/play/llk-blocks-script.h"
#include "games/link/formats/llk-link-file.h"
#include "games/link/formats/llk-link-layout-file.h"
#include "games/link/formats/llk-link-moves-file.h"
#include "games/link/play/llk-link-rules.h"
#include "games/mines/board/llk-mines-file.h"
#include "games/mines/play/llk-mines-rules.h"
#include "games/mines/solve/llk-mines-count.h"
#include "model/match/llk-challenge.h"
#include "model/match/llk-import-export.h"
#include "model/match/llk-replay.h"
#include "model/match/llk-rival-game.h"
#include "model/store/llk-progress-migration.h"
#include "model/store/llk-records-format.h"
#include "paint/photos/llk-picture-face.h"

#define THINKING_NODES 2000

static GBytes *
wrap (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static char *
to_string (GBytes *bytes)
{
  return g_bytes_get_size (bytes) > 0 ? g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes))
                                      : g_strdup ("");
}

static void
check_challenge (const LlkMatch *win)
{
  g_autoptr (LlkMatch) rival = llk_rival_game_new (win, NULL);
  g_autofree char *code = rival != NULL ? llk_challenge_abridge (rival, "Ann") : NULL;
  g_autofree char *name = NULL;
  g_autoptr (LlkMatch) sent = code != NULL ? llk_challenge_decode (code, &name, NULL) : NULL;

  g_assert_true (sent == NULL || sent->time_ms == win->time_ms);
}

static void
check_match (const LlkMatch *match)
{
  g_autofree char *text = llk_log_to_text (match->log, match->time_ms);
  g_autoptr (GBytes) bytes = wrap (text);
  g_autoptr (GError) error = NULL;
  g_autoptr (LlkMatch) again = llk_import_log (bytes, &error);
  g_autoptr (LlkMatch) restart = llk_match_new_restart (match, LLK_ORIGIN_RESTART);
  g_autoptr (LlkReplay) replay = llk_replay_new (match);
  g_autofree char *code = llk_export_code (match, NULL);
  g_autoptr (LlkMatch) shared = code != NULL ? llk_import_code (code, &error) : NULL;
  g_autofree char *text_again = NULL;

  g_assert_no_error (error);
  g_assert_nonnull (restart);
  g_assert_true (code == NULL || shared != NULL);
  text_again = llk_log_to_text (again->log, again->time_ms);
  g_assert_cmpstr (text_again, ==, text);
  g_assert_cmpint (again->summary.status, ==, match->summary.status);

  llk_replay_seek (replay, llk_replay_get_length (replay));
  g_assert_cmpint (llk_replay_get_match (replay)->summary.score, ==, match->summary.score);
  g_assert_cmpuint (llk_replay_get_match (replay)->n_moves, ==, match->n_moves);
  llk_replay_seek (replay, llk_replay_get_length (replay) / 2);

  if (llk_rival_game_can_be (match))
    check_challenge (match);
  if (match->log->rules->solver != NULL && match->summary.allows_hint)
    {
      LlkBudget budget = llk_budget_of_nodes (THINKING_NODES);
      LlkAnswer answer = match->log->rules->solver->think (match->state, LLK_QUESTION_HINT, &budget);

      llk_answer_clear (&answer);
    }
}

static void
start_board (const LlkRules *rules, GBytes *bytes)
{
  g_autoptr (LlkOptions) options = llk_options_new ();
  g_autoptr (LlkNumbers) deal = rules->boards->read (bytes, options, NULL, NULL);
  g_autoptr (LlkMatch) match =
      deal != NULL ? llk_match_new (rules, options, deal, LLK_ORIGIN_FILE, NULL) : NULL;

  if (match != NULL)
    check_match (match);
}

static gboolean
read_link_board (GBytes *bytes, GError **error)
{
  g_autoptr (LlkLinkFile) file = llk_link_file_parse (bytes, error);
  g_autofree char *text = file != NULL ? llk_link_field_to_text (file->field, file->words) : NULL;
  g_autoptr (GBytes) written = file != NULL ? wrap (text) : NULL;
  g_autoptr (LlkLinkFile) again = file != NULL ? llk_link_file_parse (written, error) : NULL;
  g_autofree char *text_again = again != NULL ? llk_link_field_to_text (again->field, again->words) : NULL;

  g_assert_cmpstr (text_again, ==, text);
  if (file != NULL)
    start_board (&llk_link_rules, bytes);
  return file != NULL;
}

static gboolean
read_link_moves (GBytes *bytes, GError **error)
{
  g_autoptr (GArray) moves = llk_link_moves_parse (bytes, error);

  return moves != NULL;
}

static gboolean
read_layout (GBytes *bytes, GError **error)
{
  g_autoptr (LlkLinkField) field = llk_link_layout_parse (bytes, NULL, error);

  g_assert_true (field == NULL || llk_link_field_count_tiles (field) % 2 == 0);
  return field != NULL;
}

static gboolean
read_mines_board (GBytes *bytes, GError **error)
{
  g_autofree char *note = NULL;
  g_autoptr (LlkMinesBoard) board = llk_mines_board_parse (bytes, &note, error);
  g_autofree char *text = board != NULL ? llk_mines_board_to_text (board) : NULL;
  g_autoptr (GBytes) written = board != NULL ? wrap (text) : NULL;
  g_autoptr (LlkMinesBoard) again = board != NULL ? llk_mines_board_parse (written, NULL, error) : NULL;

  if (board == NULL)
    return FALSE;
  g_assert_nonnull (again);
  g_assert_cmpmem (again->cells, again->width * again->height, board->cells, board->width * board->height);
  g_assert_cmpuint (llk_mines_board_measure_3bv (board, NULL), <=, board->width * board->height);
  start_board (&llk_mines_rules, bytes);
  return TRUE;
}

static gboolean
read_mines_position (GBytes *bytes, GError **error)
{
  g_autofree char *note = NULL;
  g_autoptr (LlkMinesPosition) position = llk_mines_position_parse (bytes, &note, error);
  g_autofree double *odds = position != NULL ? g_new0 (double, position->width * position->height) : NULL;
  LlkBudget budget = llk_budget_of_nodes (THINKING_NODES);

  if (position != NULL)
    llk_mines_count (position, &budget, odds);
  return position != NULL;
}

static gboolean
read_blocks_script (GBytes *bytes, GError **error)
{
  g_autofree char *result = llk_blocks_play_script (bytes, error);

  return result != NULL;
}

static gboolean
read_save (GBytes *bytes, GError **error)
{
  g_autoptr (LlkMatch) match = llk_import_log (bytes, error);

  g_assert_true (llk_log_is_text (bytes) || match == NULL);
  if (match != NULL)
    check_match (match);
  return match != NULL;
}

static gboolean
read_code (GBytes *bytes, GError **error)
{
  g_autofree char *text = to_string (bytes);
  g_autoptr (LlkMatch) match = llk_import_code (text, error);

  if (match != NULL)
    check_match (match);
  return match != NULL;
}

/* Gives the input a length and a checksum, which no fuzzer would find by itself. */
static gboolean
read_wrapped (LlkCodeFormat format, GBytes *bytes, GError **error)
{
  g_autoptr (GByteArray) payload = g_bytes_unref_to_array (g_bytes_ref (bytes));
  g_autofree char *code = llk_code_wrap (format, payload);
  g_autoptr (GBytes) text = wrap (code);

  return read_code (text, error);
}

static gboolean
read_payload (GBytes *bytes, GError **error)
{
  return read_wrapped (LLK_CODE_DEAL, bytes, error);
}

static gboolean
read_challenge (GBytes *bytes, GError **error)
{
  return read_wrapped (LLK_CODE_CHALLENGE, bytes, error);
}

static gboolean
read_records (GBytes *bytes, GError **error)
{
  g_autoptr (LlkRecords) records = llk_records_new ();
  GDate today = { 0 };

  llk_records_format_parse (records, bytes, "game.tsv");
  g_date_set_dmy (&today, 2, G_DATE_JANUARY, 2025);
  llk_records_get_standing (records, &today);
  for (guint i = 0; i < records->games->len; i++)
    {
      const LlkRecord *record = records->games->pdata[i];
      g_autofree char *line = llk_record_to_line (record);
      g_autoptr (LlkRecord) again = llk_record_parse (line);
      g_autoptr (LlkOptions) options = llk_group_to_options (record->group);

      g_assert_nonnull (again);
      g_assert_nonnull (options);
      g_assert_cmpstr (again->player, ==, record->player);
      g_assert_true (g_utf8_validate (line, -1, NULL));
      g_assert_null (strchr (record->replay, '/'));
    }
  if (records->problem != NULL)
    g_set_error_literal (error, LLK_FILE_ERROR, LLK_FILE_ERROR_SYNTAX, records->problem);
  return records->problem == NULL;
}

static gboolean
read_svg (GBytes *bytes, GError **error)
{
  g_autoptr (LlkPicture) picture = llk_picture_decode (bytes, "face.svg", error);

  return picture != NULL;
}

static gboolean
read_stars (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  return llk_progress_migration_parse_stars (bytes, file, error);
}

static gboolean
read_progress (GBytes *bytes, GError **error)
{
  g_autoptr (GKeyFile) file = llk_progress_parse (bytes, error);

  return file != NULL;
}

/* A level that is proved winnable must start. */
static gboolean
read_pack (GBytes *bytes, GError **error)
{
  const LlkBudget budget = llk_budget_of_nodes (THINKING_NODES);
  g_autoptr (GPtrArray) levels = llk_link_rules.packs->read (bytes, error);

  for (guint i = 0; levels != NULL && i < MIN (levels->len, 3); i++)
    {
      g_auto (LlkPackProof) proof =
          llk_link_rules.packs->prove (((LlkPackLevel *) levels->pdata[i])->deal, &budget);
      g_autoptr (LlkOptions) options = llk_options_new ();
      g_autoptr (LlkState) state =
          proof.deal != NULL ? llk_link_rules.start (options, proof.deal, NULL) : NULL;

      g_assert_true ((state != NULL) == (proof.verdict == LLK_VERDICT_WINNABLE));
    }
  return levels != NULL;
}

static gboolean
read_draft (GBytes *bytes, GError **error)
{
  g_autoptr (LlkDraft) draft = llk_draft_parse (bytes, error);

  return draft != NULL;
}

static gboolean
read_png (GBytes *bytes, GError **error)
{
  g_autoptr (LlkPicture) picture = llk_picture_decode (bytes, "face.png", error);

  return picture != NULL;
}

/* A Mines board's contents decide its format, so its three readers differ in their seeds alone. */
const LlkFuzzReader llk_fuzz_readers[] = {
  { "link-board", NULL, read_link_board },
  { "link-moves", NULL, read_link_moves },
  { "layout", NULL, read_layout },
  { "mines-board", NULL, read_mines_board },
  { "mbf", NULL, read_mines_board },
  { "rawvf", NULL, read_mines_board },
  { "mines-position", NULL, read_mines_position },
  { "blocks-script", NULL, read_blocks_script },
  { "save", ".llk", read_save },
  { "code", ".code", read_code },
  { "payload", NULL, read_payload },
  { "challenge", NULL, read_challenge },
  { "records", ".tsv", read_records },
  { "stars", "progress-1.txt", read_stars },
  { "progress", "progress-1.ini", read_progress },
  { "pack", "pack-1.txt", read_pack },
  { "draft", "draft-1.ini", read_draft },
  { "theme-svg", NULL, read_svg },
  { "theme-png", NULL, read_png },
  { "requests", NULL, llk_fuzz_read_requests },
  { "room-states", NULL, llk_fuzz_read_states },
  { "event-stream", NULL, llk_fuzz_read_event_stream },
  { NULL },
};

gboolean
llk_fuzz_run (const LlkFuzzReader *reader, GBytes *bytes)
{
  g_autoptr (GError) error = NULL;
  const gboolean accepted = reader->read (bytes, &error);

  g_assert_true (accepted == (error == NULL));
  g_assert_true (error == NULL || (error->message[0] != '\0' && g_utf8_validate (error->message, -1, NULL)));
  return accepted;
}

static GPtrArray *
add_files (GPtrArray *paths, const char *tests, const char *kind, const char *name, const char *suffix)
{
  g_autofree char *folder = g_build_filename (tests, kind, name, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *file;

  while (dir != NULL && suffix != NULL && (file = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (file, suffix))
      g_ptr_array_add (paths, g_build_filename (folder, file, NULL));
  return paths;
}

GPtrArray *
llk_fuzz_list_seeds (const LlkFuzzReader *reader, const char *tests)
{
  GPtrArray *paths =
      add_files (g_ptr_array_new_with_free_func (g_free), tests, "fuzz/seeds", reader->name, "");

  return add_files (paths, tests, "fixtures", NULL, reader->fixtures);
}

GPtrArray *
llk_fuzz_list_findings (const LlkFuzzReader *reader, const char *tests)
{
  return add_files (g_ptr_array_new_with_free_func (g_free), tests, "fuzz/findings", reader->name, "");
}
