#pragma once

#include <glib.h>

/* The clients of one room. They make it, and each takes a seat, a stream and a connection for actions. They
 * have one action under way at most, which lasts until it is answered and every stream has shown it. */
typedef struct _LlkLoadParty LlkLoadParty;

#define LLK_LOAD_SEATS 4

typedef struct
{
  int party;
  int seat; /* from 0 */
  gboolean is_link;
  gint64 due_us;
  char body[80];
  gsize state_length; /* of the line that showed it; 0 until then */
} LlkLoadAction;

/* What all the parties of a run have done. */
typedef struct
{
  int n_busy;      /* parties that are being seated, or have an action under way */
  GArray *actions; /* LlkLoadAction that are done; NULL to keep none */
  GArray *delays;  /* from when a link was due until each other seat saw it, in ms; NULL to keep none */
  int n_links;     /* that were sent, and not refused */
  int n_links_seen;
  int n_links_refused;
  gint64 n_messages; /* states and heartbeats */
  gint64 n_bytes;    /* of those */
} LlkLoadTally;

typedef struct
{
  /* Reads a state of a seat's stream. Returns whether it shows @action, which may be NULL. */
  gboolean (*read) (gpointer data, int seat, const char *state, const LlkLoadAction *action);

  /* The party has become free, or a state has come while it was. May be NULL. */
  void (*freed) (gpointer data);
} LlkLoadPlayers;

LlkLoadParty *llk_load_party_new (guint16 port, int number, LlkLoadTally *tally,
                                  const LlkLoadPlayers *players, gpointer data);

/* Closes its connections, whatever is under way. */
void llk_load_party_free (LlkLoadParty *party);

/* Makes them end with a reset. */
void llk_load_party_break (LlkLoadParty *party);

gboolean llk_load_party_is_free (const LlkLoadParty *party);
const char *llk_load_party_get_code (const LlkLoadParty *party);

/* The party must be free. With NULL for @token it sends the seat's own. */
void llk_load_party_act (LlkLoadParty *party, const LlkLoadAction *action, const char *token);

/* Every seat leaves. The party must be free, and is free again when all have their answers. */
void llk_load_party_leave (LlkLoadParty *party);

/* Polls until at most @n_busy parties are busy. Returns FALSE if that takes more than 10 s. */
gboolean llk_load_tally_wait (const LlkLoadTally *tally, int n_busy);
