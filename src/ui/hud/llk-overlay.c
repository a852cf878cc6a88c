#include "ui/hud/llk-overlay.h"

#include "core/llk-text.h"
#include "games/llk-game-descriptions.h"
#include "ui/board/llk-key-bindings.h"
#include "ui/hud/llk-notice.h"
#include "ui/hud/llk-overlay-picture.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"
#include "ui/widgets/llk-fit-label.h"
#include "ui/widgets/llk-menu-button.h"
#include "ui/widgets/llk-shrink-bin.h"

#include <glib/gi18n.h>
#include <math.h>

#define MARGIN 6
#define LONGEST_LINE 720
#define PANEL_WIDTH 480
#define PANEL_RADIUS 22
#define MESSAGE_HEIGHT 90 /* at most */
#define MIN_PICTURE_HEIGHT 56
#define PICTURE_ASPECT 1.7
#define ZOOM_STEP 0.1
#define MIN_ZOOM 0.55
#define MAX_ZOOM 1.5
#define ROOMY_WIDTH 900.0 /* in more room than this, the words grow */
#define ROOMY_HEIGHT 660.0
#define OPENING_US 240000
#define LONGEST_STEP 0.25 /* of the opening, in one frame */
#define FIRST_ZOOM 0.4    /* of a result, as it starts to open */

struct _LlkOverlay
{
  LlkHudWidget parent_instance;
  GtkLabel *title;
  GtkLabel *body;
  GtkWidget *picture;
  GtkLabel *figure;
  LlkFitLabel *verdict;
  LlkFitLabel *fact;
  GtkWidget *next;
  GtkLabel *keys;
  GtkLabel *prompt;
  GtkWidget *others;

  char *next_labels; /* of the buttons in each row, joined */
  char *other_labels;
  GtkWidget *more;       /* in the first of those rows, or NULL */
  GtkRequisition room;   /* that the result was first laid out in, or zeros */
  graphene_rect_t panel; /* behind a result */
  double closed;         /* the share of the result's opening that is still to come */
  gint64 ticked_at;
};

G_DEFINE_FINAL_TYPE (LlkOverlay, llk_overlay, LLK_TYPE_HUD_WIDGET)

static guint activate_signal;

static void
set_text (GtkLabel *label, const char *text, GString *words)
{
  llk_label_show_text (label, text);
  if (gtk_widget_get_visible (GTK_WIDGET (label)))
    g_string_append_printf (words, "%s\n", text);
}

static void
on_clicked (LlkOverlay *self)
{
  g_signal_emit (self, activate_signal, 0);
}

static void
set_line (LlkFitLabel *label, const char *text)
{
  llk_fit_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL);
}

/* A row is left alone while its buttons stay the same, since one may have the focus or be half clicked.
 * Returns whether it was made anew. */
static gboolean
set_row (LlkOverlay *self, GtkWidget *row, char **old_labels, const char *lead, const LlkOffer *offers)
{
  g_autoptr (GString) labels = g_string_new (NULL);

  for (int i = 0; i < LLK_MAX_OFFERS; i++)
    if (offers[i].label != NULL)
      g_string_append_printf (labels, "%s %s\n", offers[i].label,
                              offers[i].action != NULL ? offers[i].action : "");
  gtk_widget_set_visible (gtk_widget_get_parent (row), labels->len > 0);
  if (g_strcmp0 (labels->str, *old_labels) == 0)
    return FALSE;

  llk_text_replace (old_labels, g_strdup (labels->str));
  if (gtk_widget_get_focus_child (row) != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self));
  llk_widget_remove_children (row);
  if (lead != NULL)
    gtk_box_append (GTK_BOX (row), gtk_label_new (lead));
  for (int i = 0; i < LLK_MAX_OFFERS; i++)
    if (offers[i].label != NULL)
      {
        gtk_box_append (GTK_BOX (row), llk_offer_button_new (&offers[i]));
        if (offers[i].action == NULL)
          g_signal_connect_swapped (gtk_widget_get_last_child (row), "clicked", G_CALLBACK (on_clicked),
                                    self);
      }
  return TRUE;
}

static void
set_result_buttons (LlkOverlay *self, const LlkCard *card)
{
  if (set_row (self, self->next, &self->next_labels, NULL,
               (LlkOffer[LLK_MAX_OFFERS]){ card->main, card->second }))
    self->more = NULL;
  if (card->menu == NULL)
    return;
  if (self->more == NULL)
    {
      self->more = llk_menu_button_new ();
      gtk_menu_button_set_label (GTK_MENU_BUTTON (self->more), _ ("More"));
      llk_accessible_name_set (self->more, _ ("More"));
      llk_accessible_name_set (gtk_widget_get_first_child (self->more), _ ("More"));
      gtk_box_append (GTK_BOX (self->next), self->more);
    }
  llk_menu_button_offer (GTK_MENU_BUTTON (self->more), card->menu);
}

void
llk_overlay_show (LlkOverlay *self, const LlkCard *card, const char *name)
{
  g_autoptr (GString) words = g_string_new (NULL);
  GtkWidget *widget = GTK_WIDGET (self);

  set_text (self->title, card->title, words);
  set_text (self->body, card->body, words);
  set_text (self->figure, card->figure, words);
  set_line (self->verdict, card->verdict);
  set_line (self->fact, card->fact);
  set_text (self->keys, card->keys, words);
  set_text (self->prompt, card->prompt, words);
  set_result_buttons (self, card);
  set_row (self, self->others, &self->other_labels, card->aside, card->others);
  llk_widget_set_css_class (widget, "record", card->celebrates);
  llk_widget_set_css_class (widget, "result", card->main.label != NULL);
  gtk_widget_queue_draw (self->picture);
  g_string_append (words, _ ("Or press Enter"));
  llk_accessible_name_set (widget, name != NULL ? name : words->str);
}

/* The default keys are listed, unless the player has changed them. */
static const char *
get_first_keys (LlkHudWidget *hud)
{
  g_autoptr (GVariant) own = llk_key_bindings_can_bind (hud->activity->settings)
                                 ? g_settings_get_user_value (hud->activity->settings, "keys")
                                 : NULL;

  return hud->game->start_screen != NULL && own == NULL ? _ (hud->game->start_screen->keys) : NULL;
}

static void
list_start_offers (LlkHudWidget *hud, LlkOffer *offers)
{
  const LlkOffer *own = hud->activity->type->start_offers;

  for (int i = 0; i < LLK_MAX_OFFERS && own[i].label != NULL; i++)
    offers[i] = (LlkOffer){ _ (own[i].label), own[i].action };
  if (hud->game->start_screen != NULL)
    hud->game->start_screen->list_other_modes (llk_board_get_match (hud->activity->board)->log->options,
                                               offers);
}

/* A timed game's first screen offers its other modes. Any other offers the other games. */
static void
show_first_screen (LlkHudWidget *hud, const LlkView *view)
{
  const LlkMatch *match = llk_board_get_match (hud->activity->board);
  g_auto (LlkCaption) caption = hud->game->describe_scene (view, llk_hud_get_scene (hud->activity));
  g_autoptr (GPtrArray) actions = g_ptr_array_new_with_free_func (g_free);
  LlkCard card = { caption.title, caption.body, .keys = get_first_keys (hud), .aside = _ ("Also play"),
                   .prompt = llk_match_is_under_way (match) ? _ ("Click anywhere to continue your game")
                                                            : _ ("Click anywhere to start") };

  if (llk_hud_get_scene (hud->activity) == LLK_SCENE_START)
    {
      card.aside = NULL;
      list_start_offers (hud, card.others);
    }
  for (const LlkGame *const *game = llk_game_descriptions; card.aside != NULL && *game != NULL; game++)
    if (*game != hud->game)
      {
        char *action = g_strconcat ("win.game::", (*game)->rules->id, NULL);

        card.others[actions->len] = (LlkOffer){ _ ((*game)->rules->title), action };
        g_ptr_array_add (actions, action);
      }
  llk_overlay_show (LLK_OVERLAY (hud), &card, NULL);
}

static void
llk_overlay_update (LlkHudWidget *hud)
{
  const LlkPhase phase = llk_session_get_phase (hud->activity->session);
  const LlkView *view = llk_board_pane_get_view (hud->pane);

  if (phase == LLK_PHASE_PAUSED)
    llk_overlay_show (LLK_OVERLAY (hud), &(LlkCard){ _ ("Paused"), .prompt = _ ("Click anywhere to resume") },
                      NULL);
  else if (phase == LLK_PHASE_READY && view != NULL)
    show_first_screen (hud, view);
}

/* The menu pauses a timed game, so the overlay's picture is where a style chosen there is first seen. */
static void
llk_overlay_setup (LlkHudWidget *hud)
{
  g_signal_connect_object (hud->activity->settings, "changed", G_CALLBACK (llk_overlay_update), hud,
                           G_CONNECT_SWAPPED);
}

/* The height of the visible children at @width, with the gaps between them. */
static int
measure_children (GtkWidget *widget, int width, int spacing)
{
  int used = -spacing;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (gtk_widget_get_visible (child))
      used += llk_widget_get_natural_height (child, width) + spacing;
  return used;
}

typedef struct
{
  double zoom; /* of the words */
  int inner;   /* their width, before the zoom */
  int spacing;
  int padding;  /* around them, within the panel */
  double spare; /* the height that they leave */
} Fit;

/* The words get the room that they need, but shrink before they crowd out the picture. */
static Fit
find_fit (GtkWidget *widget, int width, int height, gboolean has_panel)
{
  const int longest = has_panel ? PANEL_WIDTH : LONGEST_LINE;
  Fit fit = { CLAMP (fmin (width / ROOMY_WIDTH, height / ROOMY_HEIGHT), 1, MAX_ZOOM) + ZOOM_STEP,
              .spacing = CLAMP (height / 56, 4, 14) };
  int widest = 0;

  fit.padding = has_panel ? 2 * fit.spacing : 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      const int least = llk_widget_get_least_width (child);

      widest = MAX (widest, least);
    }
  do
    {
      fit.zoom -= ZOOM_STEP;
      fit.inner = MIN (longest, (int) ((width - 2 * (MARGIN + fit.padding)) / fit.zoom));
      fit.spare = height - 2 * (MARGIN + fit.padding)
                  - fit.zoom * measure_children (widget, MAX (fit.inner, widest), fit.spacing);
    }
  while (fit.zoom - ZOOM_STEP > MIN_ZOOM
         && (fit.inner < widest || fit.spare < fmax (MIN_PICTURE_HEIGHT, height * 0.25)));
  fit.inner = MAX (fit.inner, widest);
  return fit;
}

/* A message under a result takes a little of its room. The result stays where it is if it still fits. */
static int
choose_height (LlkOverlay *self, int width, int height, gboolean has_panel)
{
  const gboolean stays = has_panel && width == self->room.width && height < self->room.height
                         && self->room.height - height <= MESSAGE_HEIGHT
                         && self->panel.origin.y + self->panel.size.height <= (float) height;

  if (!stays)
    self->room = has_panel ? (GtkRequisition){ width, height } : (GtkRequisition){ 0 };
  return stays ? self->room.height : height;
}

/* The picture gets what the words leave, and the whole is centred. The picture is never scaled, so that it
 * stays sharp. */
static void
llk_overlay_size_allocate (GtkWidget *widget, int width, int given_height, int baseline)
{
  LlkOverlay *self = LLK_OVERLAY (widget);
  const gboolean has_panel = gtk_widget_has_css_class (widget, "result");
  const int height = choose_height (self, width, given_height, has_panel);
  const Fit fit = find_fit (widget, width, height, has_panel);
  const int left = (int) round ((width - fit.inner * fit.zoom) / 2);
  const int across = MAX (0, width - 2 * (has_panel ? left : MARGIN));
  const int picture =
      (int) fmax (0, fmin (fit.spare, fmin (across / PICTURE_ASPECT, height * (has_panel ? 0.36 : 0.5))));
  const int top = (int) fmax (0, MARGIN + (fit.spare - picture) / 2);
  double y = top + fit.padding;

  graphene_rect_init (&self->panel, 0, 0, (float) width, (float) height);
  graphene_rect_inset (&self->panel, (float) (left - fit.padding), (float) top);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (child == self->picture)
      {
        gtk_widget_size_allocate (
            child, &(GtkAllocation){ (width - across) / 2, (int) round (y), across, picture }, -1);
        y += picture + fit.spacing * fit.zoom;
      }
    else if (gtk_widget_get_visible (child))
      {
        /* A menu under an enlarged button would report wrong positions to a screen reader. */
        const double zoom = gtk_widget_is_ancestor (self->next, child) ? fmin (1, fit.zoom) : fit.zoom;
        const int child_height = llk_widget_get_natural_height (child, fit.inner);
        const graphene_point_t corner = { (float) left,
                                          (float) round (y + child_height * (fit.zoom - zoom) / 2) };

        gtk_widget_allocate (
            child, (int) round (fit.inner * fit.zoom / zoom), child_height, -1,
            gsk_transform_scale (gsk_transform_translate (NULL, &corner), (float) zoom, (float) zoom));
        y += (child_height + fit.spacing) * fit.zoom;
      }
}

/* A result's first frame is slow, and must not use up the opening. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LlkOverlay *self = LLK_OVERLAY (widget);
  const gint64 now = gdk_frame_clock_get_frame_time (clock);

  if (self->ticked_at != 0)
    self->closed =
        fmax (0, self->closed - fmin (LONGEST_STEP, (double) (now - self->ticked_at) / OPENING_US));
  self->ticked_at = now;
  gtk_widget_queue_draw (widget);
  return self->closed > 0;
}

void
llk_overlay_open (LlkOverlay *self)
{
  if (llk_board_pane_get_view (self->parent_instance.pane)->look.pace == 0)
    return;
  self->closed = 1;
  self->ticked_at = 0;
  gtk_widget_add_tick_callback (GTK_WIDGET (self), on_tick, NULL, NULL);
}

/* A result grows from its middle, where the ending has left off. Only its picture on the screen is scaled, so
 * its parts are in their places throughout. */
static void
llk_overlay_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const LlkOverlay *self = LLK_OVERLAY (widget);
  const float zoom = (float) llk_lerp (FIRST_ZOOM, 1, llk_ease_out (1 - self->closed));
  graphene_point_t middle;
  GskRoundedRect outline;

  if (gtk_widget_has_css_class (widget, "result"))
    {
      graphene_rect_get_center (&self->panel, &middle);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (middle.x * (1 - zoom), middle.y * (1 - zoom)));
      gtk_snapshot_scale (snapshot, zoom, zoom);
      gtk_snapshot_push_rounded_clip (snapshot,
                                      gsk_rounded_rect_init_from_rect (&outline, &self->panel, PANEL_RADIUS));
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0.055F, 0.14F, 0.17F, 1 }, &self->panel);
      gtk_snapshot_pop (snapshot);
    }
  GTK_WIDGET_CLASS (llk_overlay_parent_class)->snapshot (widget, snapshot);
}

static void
llk_overlay_finalize (GObject *object)
{
  g_free (LLK_OVERLAY (object)->next_labels);
  g_free (LLK_OVERLAY (object)->other_labels);
  G_OBJECT_CLASS (llk_overlay_parent_class)->finalize (object);
}

static void
llk_overlay_class_init (LlkOverlayClass *klass)
{
  static const guint keys[] = { GDK_KEY_space, GDK_KEY_Return, GDK_KEY_KP_Enter };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_overlay_finalize;
  widget_class->size_allocate = llk_overlay_size_allocate;
  widget_class->snapshot = llk_overlay_snapshot;
  klass->parent_class.setup = llk_overlay_setup;
  klass->parent_class.update = llk_overlay_update;
  activate_signal = g_signal_new ("activate", LLK_TYPE_OVERLAY, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    gtk_widget_class_add_binding_signal (widget_class, keys[i], 0, "activate", NULL);

  g_type_ensure (LLK_TYPE_FIT_LABEL);
  g_type_ensure (LLK_TYPE_OVERLAY_PICTURE);
  g_type_ensure (LLK_TYPE_SHRINK_BIN);
  gtk_widget_class_set_css_name (widget_class, "gameoverlay");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "overlay.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, title);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, body);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, picture);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, figure);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, verdict);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, fact);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, keys);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, next);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, prompt);
  gtk_widget_class_bind_template_child (widget_class, LlkOverlay, others);
}

static void
llk_overlay_init (LlkOverlay *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  /* After the name, Orca would read every label that is related to nothing. */
  for (GtkWidget *child = GTK_WIDGET (self->title); gtk_widget_get_next_sibling (child) != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_accessible_update_relation (GTK_ACCESSIBLE (child), GTK_ACCESSIBLE_RELATION_FLOW_TO,
                                    gtk_widget_get_next_sibling (child), NULL, -1);
}
