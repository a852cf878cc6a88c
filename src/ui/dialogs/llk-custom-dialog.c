#include "ui/dialogs/llk-custom-dialog.h"

#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"
#include "ui/system/llk-widget-utils.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (LlkCustomDialog, llk_custom_dialog, LLK, CUSTOM_DIALOG, LlkSheet)

struct _LlkCustomDialog
{
  LlkSheet parent_instance;
  GtkWidget *play;
  GtkWidget *presets;
  AdwPreferencesGroup *fields;
  GtkLabel *problem;

  LlkActivity *activity;
  LlkOptions *choices;
  const LlkCustomForm *form;
  int n_fields;
  GtkSpinButton *spins[LLK_MAX_CUSTOM_FIELDS];
  gboolean adjusting;
};

G_DEFINE_FINAL_TYPE (LlkCustomDialog, llk_custom_dialog, LLK_TYPE_SHEET)

static void
show_values (LlkCustomDialog *self, LlkCustomValue *values, int changed)
{
  const char *problem = self->form->adjust (values, changed);

  self->adjusting = TRUE;
  for (int i = 0; i < self->n_fields; i++)
    {
      gtk_spin_button_set_range (self->spins[i], values[i].min, values[i].max);
      gtk_spin_button_set_value (self->spins[i], values[i].value);
      llk_accessible_name_describe (GTK_WIDGET (self->spins[i]), problem);
    }
  self->adjusting = FALSE;

  gtk_label_set_text (self->problem, problem != NULL ? problem : "");
  gtk_widget_set_sensitive (self->play, problem == NULL);
}

static void
on_value_changed (GtkSpinButton *spin, LlkCustomDialog *self)
{
  LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS] = { 0 };
  int changed = -1;

  if (self->adjusting)
    return;
  for (int i = 0; i < self->n_fields; i++)
    {
      values[i].value = gtk_spin_button_get_value_as_int (self->spins[i]);
      if (self->spins[i] == spin)
        changed = i;
    }
  show_values (self, values, changed);
}

static void
use_preset (GtkWidget *widget, const char *action, GVariant *size)
{
  LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS] = { 0 };

  g_variant_get (size, "(ii)", &values[0].value, &values[1].value);
  show_values (LLK_CUSTOM_DIALOG (widget), values, 0);
}

static void
on_play (LlkCustomDialog *self)
{
  /* A number that is still being typed counts too. */
  for (int i = 0; i < self->n_fields; i++)
    gtk_spin_button_update (self->spins[i]);
  if (!gtk_widget_get_sensitive (self->play))
    return;

  for (int i = 0; i < self->n_fields; i++)
    llk_options_set_int (self->choices, self->form->fields[i].key,
                         gtk_spin_button_get_value_as_int (self->spins[i]));
  llk_options_set (self->choices, self->form->key, self->form->value);
  llk_game_manager_play (self->activity->manager,
                         &(LlkPlayRequest){ self->activity, LLK_PLAY_NEW, self->choices });
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_preset (LlkCustomDialog *self, int width, int height)
{
  g_autofree char *label = g_strdup_printf ("%d×%d", width, height);

  gtk_box_append (GTK_BOX (self->presets),
                  g_object_new (GTK_TYPE_BUTTON, "label", label, "action-target",
                                g_variant_new ("(ii)", width, height), "action-name", "custom.preset", NULL));
  gtk_widget_set_visible (self->presets, TRUE);
}

static void
add_fields (LlkCustomDialog *self)
{
  LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS] = { 0 };

  for (int i = 0; i < self->n_fields; i++)
    {
      const char *title = _ (self->form->fields[i].title);
      GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);

      self->spins[i] = GTK_SPIN_BUTTON (spin);
      values[i].value = g_settings_get_int (self->activity->settings, self->form->fields[i].key);
      gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
      g_signal_connect (spin, "value-changed", G_CALLBACK (on_value_changed), self);
      g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                             G_CALLBACK (on_play), self, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      gtk_widget_set_focusable (GTK_WIDGET (llk_sheet_add_row (self->fields, title, spin)), FALSE);
      llk_accessible_name_set_for_number (spin, gtk_spin_button_get_adjustment (self->spins[i]), title);
    }
  show_values (self, values, -1);
}

static void
llk_custom_dialog_finalize (GObject *object)
{
  llk_options_free (LLK_CUSTOM_DIALOG (object)->choices);
  G_OBJECT_CLASS (llk_custom_dialog_parent_class)->finalize (object);
}

static void
llk_custom_dialog_class_init (LlkCustomDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = llk_custom_dialog_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LLK_UI_PATH "custom-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LlkCustomDialog, play);
  gtk_widget_class_bind_template_child (widget_class, LlkCustomDialog, presets);
  gtk_widget_class_bind_template_child (widget_class, LlkCustomDialog, fields);
  gtk_widget_class_bind_template_child (widget_class, LlkCustomDialog, problem);
  gtk_widget_class_bind_template_callback (widget_class, on_play);
  gtk_widget_class_install_action (widget_class, "custom.preset", "(ii)", use_preset);
}

static void
llk_custom_dialog_init (LlkCustomDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->choices = llk_options_new ();
}

void
llk_custom_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity,
                           const LlkOptions *choices)
{
  const LlkCustomForm *form = game->custom;
  int n_fields = 0;
  LlkCustomDialog *self;

  while (n_fields < LLK_MAX_CUSTOM_FIELDS && form->fields[n_fields].key != NULL)
    n_fields++;
  self = llk_sheet_new (llk_custom_dialog_get_type (), window, _ (form->title), 110 + 90 * n_fields);
  self->activity = activity;
  self->form = form;
  self->n_fields = n_fields;
  llk_options_merge (self->choices, choices);
  for (guint i = 0; i < G_N_ELEMENTS (form->presets) && form->presets[i].width > 0; i++)
    add_preset (self, form->presets[i].width, form->presets[i].height);
  add_fields (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->spins[0]));
}
