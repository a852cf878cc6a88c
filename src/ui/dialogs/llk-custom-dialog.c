#include "ui/dialogs/llk-custom-dialog.h"

#include "ui/dialogs/llk-sheet.h"
#include "ui/system/llk-accessible-name.h"

#include <glib/gi18n.h>

typedef struct
{
  LlkActivity *activity;
  LlkOptions *choices;
  const LlkCustomForm *form;
  LlkSheet *sheet;
  int n_fields;
  GtkSpinButton *spins[LLK_MAX_CUSTOM_FIELDS];
  GtkWidget *presets[G_N_ELEMENTS (((LlkCustomForm *) NULL)->presets)];
  GtkWidget *play;
  GtkLabel *problem;
  gboolean adjusting;
} Dialog;

static void
show_values (Dialog *dialog, LlkCustomValue *values, int changed)
{
  const char *problem = dialog->form->adjust (values, changed);

  dialog->adjusting = TRUE;
  for (int i = 0; i < dialog->n_fields; i++)
    {
      gtk_spin_button_set_range (dialog->spins[i], values[i].min, values[i].max);
      gtk_spin_button_set_value (dialog->spins[i], values[i].value);
      llk_accessible_name_describe (GTK_WIDGET (dialog->spins[i]), problem);
    }
  dialog->adjusting = FALSE;

  gtk_label_set_text (dialog->problem, problem != NULL ? problem : "");
  gtk_widget_set_sensitive (dialog->play, problem == NULL);
}

static void
on_value_changed (GtkSpinButton *spin, Dialog *dialog)
{
  LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS] = { 0 };
  int changed = -1;

  if (dialog->adjusting)
    return;
  for (int i = 0; i < dialog->n_fields; i++)
    {
      values[i].value = gtk_spin_button_get_value_as_int (dialog->spins[i]);
      if (dialog->spins[i] == spin)
        changed = i;
    }
  show_values (dialog, values, changed);
}

static void
on_preset (GtkWidget *button, Dialog *dialog)
{
  for (guint i = 0; i < G_N_ELEMENTS (dialog->presets); i++)
    if (dialog->presets[i] == button)
      show_values (dialog,
                   (LlkCustomValue[LLK_MAX_CUSTOM_FIELDS]){ { dialog->form->presets[i].width },
                                                            { dialog->form->presets[i].height } },
                   0);
}

static void
on_play (Dialog *dialog)
{
  /* A number that is still being typed counts too. */
  for (int i = 0; i < dialog->n_fields; i++)
    gtk_spin_button_update (dialog->spins[i]);
  if (!gtk_widget_get_sensitive (dialog->play))
    return;

  for (int i = 0; i < dialog->n_fields; i++)
    llk_options_set_int (dialog->choices, dialog->form->fields[i].key,
                         gtk_spin_button_get_value_as_int (dialog->spins[i]));
  llk_options_set (dialog->choices, dialog->form->key, dialog->form->value);
  llk_game_manager_play (dialog->activity->manager,
                         &(LlkPlayRequest){ dialog->activity, LLK_PLAY_NEW, dialog->choices });
  gtk_window_close (GTK_WINDOW (dialog->sheet));
}

static void
add_play_button (Dialog *dialog)
{
  dialog->play = gtk_button_new_with_label (_ ("Play"));
  gtk_widget_add_css_class (dialog->play, "suggested-action");
  g_signal_connect_swapped (dialog->play, "clicked", G_CALLBACK (on_play), dialog);
  gtk_window_set_default_widget (GTK_WINDOW (dialog->sheet), dialog->play);

  adw_header_bar_pack_end (llk_sheet_get_header (dialog->sheet), dialog->play);
}

static void
add_presets (Dialog *dialog)
{
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "spacing", 12, "homogeneous", TRUE, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (dialog->presets); i++)
    {
      g_autofree char *label =
          g_strdup_printf ("%d×%d", dialog->form->presets[i].width, dialog->form->presets[i].height);

      dialog->presets[i] = gtk_button_new_with_label (label);
      g_signal_connect (dialog->presets[i], "clicked", G_CALLBACK (on_preset), dialog);
      gtk_box_append (box, dialog->presets[i]);
    }
  adw_preferences_group_add (llk_sheet_add_group (dialog->sheet, NULL, NULL), GTK_WIDGET (box));
}

static void
add_fields (Dialog *dialog)
{
  AdwPreferencesGroup *group = llk_sheet_add_group (dialog->sheet, NULL, NULL);
  LlkCustomValue values[LLK_MAX_CUSTOM_FIELDS] = { 0 };

  for (int i = 0; i < dialog->n_fields; i++)
    {
      const char *title = _ (dialog->form->fields[i].title);
      GtkWidget *spin = gtk_spin_button_new_with_range (0, 1, 1);

      dialog->spins[i] = GTK_SPIN_BUTTON (spin);
      values[i].value = g_settings_get_int (dialog->activity->settings, dialog->form->fields[i].key);
      gtk_editable_set_width_chars (GTK_EDITABLE (spin), 4);
      g_signal_connect (spin, "value-changed", G_CALLBACK (on_value_changed), dialog);
      g_signal_connect_data (gtk_editable_get_delegate (GTK_EDITABLE (spin)), "activate",
                             G_CALLBACK (on_play), dialog, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
      gtk_widget_set_focusable (GTK_WIDGET (llk_sheet_add_row (group, title, spin)), FALSE);
      llk_accessible_name_set_for_number (spin, gtk_spin_button_get_adjustment (dialog->spins[i]), title);
    }

  dialog->problem = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0F, "margin-top", 12, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (dialog->problem), "error");
  adw_preferences_group_add (group, GTK_WIDGET (dialog->problem));
  show_values (dialog, values, -1);
}

void
llk_custom_dialog_present (GtkWidget *window, const LlkGame *game, LlkActivity *activity,
                           const LlkOptions *choices)
{
  Dialog *dialog = g_new0 (Dialog, 1);

  dialog->activity = activity;
  dialog->choices = llk_options_new ();
  llk_options_merge (dialog->choices, choices);
  dialog->form = game->custom;
  while (dialog->n_fields < LLK_MAX_CUSTOM_FIELDS && dialog->form->fields[dialog->n_fields].key != NULL)
    dialog->n_fields++;
  dialog->sheet = llk_sheet_new (window, _ (dialog->form->title), 110 + 90 * dialog->n_fields);
  g_object_set_data_full (G_OBJECT (dialog->sheet), "dialog", dialog, g_free);
  g_object_set_data_full (G_OBJECT (dialog->sheet), "choices", dialog->choices,
                          (GDestroyNotify) llk_options_free);

  add_play_button (dialog);
  if (dialog->form->presets[0].width > 0)
    add_presets (dialog);
  add_fields (dialog);
  gtk_window_present (GTK_WINDOW (dialog->sheet));
  gtk_widget_grab_focus (GTK_WIDGET (dialog->spins[0]));
}
