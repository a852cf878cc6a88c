#include "ui/board/llk-key-bindings.h"

#include "model/store/llk-settings.h"

#define LAST_LATIN 0x24f
#define CONTROL "<Control>"

static guint
normalize (guint keyval)
{
  static const guint synonyms[][2] = {
    { GDK_KEY_KP_Left, GDK_KEY_Left },    { GDK_KEY_KP_Right, GDK_KEY_Right },
    { GDK_KEY_KP_Up, GDK_KEY_Up },        { GDK_KEY_KP_Down, GDK_KEY_Down },
    { GDK_KEY_KP_Enter, GDK_KEY_Return }, { GDK_KEY_ISO_Enter, GDK_KEY_Return },
    { GDK_KEY_KP_Space, GDK_KEY_space },  { GDK_KEY_Shift_R, GDK_KEY_Shift_L },
  };

  for (guint i = 0; i < G_N_ELEMENTS (synonyms); i++)
    if (keyval == synonyms[i][0])
      return synonyms[i][1];
  return gdk_keyval_to_lower (keyval);
}

gboolean
llk_key_bindings_can_bind (GSettings *settings)
{
  g_autoptr (GSettingsSchemaKey) key = settings != NULL ? llk_settings_find_key (settings, "keys") : NULL;

  return key != NULL;
}

GStrv
llk_key_bindings_list (const LlkControl *control, GSettings *settings)
{
  g_autoptr (GVariant) bindings =
      llk_key_bindings_can_bind (settings) ? g_settings_get_value (settings, "keys") : NULL;
  const char *names = control->keys;

  if (bindings != NULL)
    g_variant_lookup (bindings, control->id, "&s", &names);
  return g_strsplit (names, " ", -1);
}

static gboolean
find (const LlkControl *controls, GSettings *settings, guint keyval, gboolean with_control, guint *control)
{
  for (*control = 0; controls[*control].id != NULL; (*control)++)
    {
      g_auto (GStrv) names = llk_key_bindings_list (&controls[*control], settings);

      for (char **name = names; *name != NULL; name++)
        if (g_str_has_prefix (*name, CONTROL) == with_control
            && normalize (gdk_keyval_from_name (*name + (with_control ? strlen (CONTROL) : 0))) == keyval)
          return TRUE;
    }
  return FALSE;
}

/* The letter at this place on a US keyboard. Key codes are Linux's plus 8, on X11 and Wayland alike. */
static guint
letter_at (guint keycode)
{
  static const struct
  {
    guint first;
    const char *letters;
  } rows[] = { { 24, "qwertyuiop" }, { 38, "asdfghjkl" }, { 52, "zxcvbnm" } };

  for (guint i = 0; i < G_N_ELEMENTS (rows); i++)
    if (keycode >= rows[i].first && keycode - rows[i].first < strlen (rows[i].letters))
      return rows[i].letters[keycode - rows[i].first];
  return GDK_KEY_VoidSymbol;
}

/* A key is identified by what it types without Shift, or for a non-Latin letter by its position. */
static guint
identify (guint keyval, guint keycode)
{
  g_autofree GdkKeymapKey *keys = NULL;
  g_autofree guint *keyvals = NULL;
  int group = -1;
  int n = 0;

  gdk_display_map_keycode (gdk_display_get_default (), keycode, &keys, &keyvals, &n);
  for (int i = 0; i < n && group < 0; i++)
    if (keyvals[i] == keyval)
      group = keys[i].group;
  for (int i = 0; i < n; i++)
    if (keys[i].group == group && keys[i].level == 0)
      keyval = keyvals[i];

  if (gdk_keyval_to_unicode (keyval) > LAST_LATIN && letter_at (keycode) != GDK_KEY_VoidSymbol)
    return letter_at (keycode);
  return normalize (keyval);
}

/* If Ctrl is itself bound to a control, it is not treated as a modifier. */
gboolean
llk_key_bindings_find_control (const LlkControl *controls, GSettings *settings, guint keyval, guint keycode,
                               GdkModifierType state, guint *control)
{
  const gboolean with_control = (state & GDK_CONTROL_MASK) != 0
                                && !find (controls, settings, GDK_KEY_Control_L, FALSE, control)
                                && !find (controls, settings, GDK_KEY_Control_R, FALSE, control);

  return (state & (GDK_ALT_MASK | GDK_SUPER_MASK)) == 0
         && find (controls, settings, identify (keyval, keycode), with_control, control);
}

gboolean
llk_key_bindings_matches_by_position (const char *accelerator, guint keycode, GdkModifierType state)
{
  g_autofree GdkKeymapKey *keys = NULL;
  GdkModifierType modifiers;
  guint letter;
  int n = 0;

  if (accelerator == NULL || !gtk_accelerator_parse (accelerator, &letter, &modifiers)
      || letter != letter_at (keycode) || modifiers != (state & gtk_accelerator_get_default_mod_mask ()))
    return FALSE;
  gdk_display_map_keyval (gdk_display_get_default (), letter, &keys, &n);
  return n == 0;
}

static char *
list_others (const LlkControl *control, GSettings *settings, guint key)
{
  g_auto (GStrv) names = llk_key_bindings_list (control, settings);
  GString *kept = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    if (normalize (gdk_keyval_from_name (*name)) != key)
      g_string_append_printf (kept, "%s%s", kept->len > 0 ? " " : "", *name);
  return g_string_free (kept, FALSE);
}

const LlkControl *
llk_key_bindings_bind (const LlkControl *controls, GSettings *settings, guint control, guint keyval,
                       guint keycode)
{
  const guint key = identify (keyval, keycode);
  g_autofree char *freed = list_others (&controls[control], settings, key);
  const LlkControl *loser = NULL;
  GVariantBuilder bindings;
  guint owner;

  if (gdk_keyval_name (key) == NULL)
    return NULL;
  if (find (controls, settings, key, FALSE, &owner) && owner != control)
    loser = &controls[owner];

  g_variant_builder_init (&bindings, G_VARIANT_TYPE ("a{ss}"));
  for (guint i = 0; controls[i].id != NULL; i++)
    {
      g_autofree char *kept =
          i == control ? g_strdup (gdk_keyval_name (key)) : list_others (&controls[i], settings, key);

      g_variant_builder_add (&bindings, "{ss}", controls[i].id,
                             &controls[i] == loser && *kept == '\0' ? freed : kept);
    }
  g_settings_set_value (settings, "keys", g_variant_builder_end (&bindings));
  return loser;
}
