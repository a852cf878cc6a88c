#include "paint/llk-svg-check.h"

#include "core/llk-error.h"
#include "paint/llk-theme-image.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* A plain shape weighs 1, and counts again each time that something refers to it. */
#define MAX_WEIGHT 20000
#define MAX_DEPTH 64
#define MAX_LINKS 20000
#define MAX_STYLE_LINKS 200
#define BYTES_A_UNIT 32
#define DASHES_A_UNIT 20
#define LAYER_WEIGHT 10
#define FILTER_WEIGHT 500

typedef struct
{
  char *name;
  char *classes;
  gint64 weight;
  GPtrArray *children;
  GPtrArray *links; /* the ids that it refers to */
} Element;

typedef struct
{
  GPtrArray *elements;
  GHashTable *by_id;
  GQueue open;
  GString *sheet;
  guint n_links;
  guint n_visits;
  double longest; /* of all the lengths and coordinates */
  double shortest_dash;
} Drawing;

static void
element_free (gpointer data)
{
  Element *element = data;

  g_free (element->name);
  g_free (element->classes);
  g_ptr_array_unref (element->children);
  g_ptr_array_unref (element->links);
  g_free (element);
}

static void
drawing_clear (Drawing *self)
{
  g_ptr_array_unref (self->elements);
  g_hash_table_unref (self->by_id);
  g_queue_clear (&self->open);
  g_string_free (self->sheet, TRUE);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Drawing, drawing_clear)

static void
refuse_link (GError **error)
{
  llk_file_fail (error, LLK_FILE_ERROR_SYNTAX, _ ("The image links to another file or embeds one"));
}

static gint64
weigh_name (const char *name)
{
  /* The cost of these grows with their parameters. */
  static const char *const unbounded[] = { "feConvolveMatrix", "feMorphology", "feTurbulence", NULL };

  if (g_strv_contains (unbounded, name))
    return MAX_WEIGHT;
  if (g_str_has_prefix (name, "fe"))
    return FILTER_WEIGHT;
  return g_str_equal (name, "mask") || g_str_equal (name, "pattern") ? FILTER_WEIGHT / 5 : 1;
}

/* Widens the range from @least to @most to the sizes of the numbers in @text, up to a semicolon. Zeros do not
 * count. */
static void
scan_numbers (const char *text, double *least, double *most)
{
  for (const char *at = text; *(at += strcspn (at, ".0123456789;")) != '\0' && *at != ';';)
    {
      char *end;
      const double number = g_ascii_strtod (at, &end);

      if (least != NULL && number > 0)
        *least = MIN (*least, number);
      if (most != NULL)
        *most = MAX (*most, number);
      at = MAX (end, at + 1);
    }
}

static void
read_lengths (Drawing *self, const char *name, const char *value)
{
  static const char *const lengths[] = { "d",  "points", "viewBox", "width", "height", "r", "rx",
                                         "ry", "x1",     "x2",      "y1",    "y2",     NULL };
  g_autofree char *lower = g_ascii_strdown (value, -1);

  if (g_strv_contains (lengths, name))
    scan_numbers (value, NULL, &self->longest);
  else if (g_str_equal (name, "stroke-dasharray"))
    scan_numbers (value, &self->shortest_dash, NULL);
  else
    for (const char *at = strstr (lower, "dasharray"); at != NULL;
         at = strstr (at + strcspn (at, ";"), "dasharray"))
      scan_numbers (at, &self->shortest_dash, NULL);
}

/* Takes in the url(#id) and filter functions in @style, the value of the attribute @name or a block of rules.
 */
static void
read_style (Drawing *self, Element *element, const char *name, const char *style)
{
  g_autofree char *lower = g_ascii_strdown (style, -1);
  const gboolean has_filter = g_str_equal (name, "filter") || strstr (lower, "filter") != NULL;

  if (g_str_equal (name, "opacity"))
    element->weight += LAYER_WEIGHT;
  for (const char *at = strchr (style, '('); at != NULL && self->n_links <= MAX_LINKS;
       at = strchr (at + 1, '('))
    {
      const char *id = at + 1 + strspn (at + 1, " \t\r\n\"'");
      const gsize length = *id == '#' ? strcspn (id + 1, " \t\r\n\"'()") : 0;

      if (length > 0)
        {
          g_ptr_array_add (element->links, g_strndup (id + 1, length));
          self->n_links++;
        }
      else if (has_filter && !(at - style >= 3 && g_ascii_strncasecmp (at - 3, "rgb", 3) == 0))
        element->weight += FILTER_WEIGHT;
    }

  /* An escape could hide a reference. */
  if (strchr (style, '\\') != NULL && strchr (style, '(') != NULL)
    element->weight += MAX_WEIGHT;
}

static void
on_start (GMarkupParseContext *context, const char *name, const char **names, const char **values,
          gpointer data, GError **error)
{
  Drawing *self = data;
  Element *parent = g_queue_peek_head (&self->open);
  Element *element = g_new (Element, 1);
  const char *local = strchr (name, ':') != NULL ? strchr (name, ':') + 1 : name;

  *element = (Element){ g_strdup (local), NULL, weigh_name (local), g_ptr_array_new (),
                        g_ptr_array_new_with_free_func (g_free) };
  g_ptr_array_add (self->elements, element);
  g_queue_push_head (&self->open, element);
  if (parent != NULL)
    g_ptr_array_add (parent->children, element);

  for (guint i = 0; names[i] != NULL; i++)
    {
      const gboolean is_link = (g_str_equal (names[i], "href") || g_str_has_suffix (names[i], ":href"))
                               && !g_str_equal (name, "a");

      /* An embedded image counts too: its size cannot be known before it is decoded. */
      if (is_link && *values[i] != '#')
        {
          refuse_link (error);
          return;
        }
      element->weight += (gint64) strlen (values[i]) / BYTES_A_UNIT;
      read_lengths (self, names[i], values[i]);
      if (is_link)
        g_ptr_array_add (element->links, g_strdup (values[i] + 1));
      else if (g_str_equal (names[i], "id") && !g_hash_table_contains (self->by_id, values[i]))
        g_hash_table_insert (self->by_id, g_strdup (values[i]), element);
      else if (g_str_equal (names[i], "class") && element->classes == NULL)
        element->classes = g_strdelimit (g_strconcat (" ", values[i], " ", NULL), "\t\r\n", ' ');
      else if (strchr (names[i], ':') == NULL)
        read_style (self, element, names[i], values[i]);
    }
  if (self->elements->len > LLK_THEME_MAX_ELEMENTS)
    llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE, _ ("The image is too detailed; the limit is %d elements"),
                   LLK_THEME_MAX_ELEMENTS);
}

static void
on_end (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  g_queue_pop_head (&((Drawing *) data)->open);
}

static void
on_text (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Drawing *self = data;
  Element *element = g_queue_peek_head (&self->open);

  if (element == NULL)
    return;
  if (g_str_equal (element->name, "style"))
    g_string_append_len (self->sheet, text, (gssize) length);
  element->weight +=
      (gint64) length
      / (g_str_equal (element->name, "text") || g_str_equal (element->name, "tspan") ? 1 : BYTES_A_UNIT);
}

static void
on_passthrough (GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  if (g_strstr_len (text, (gssize) length, "<?xml-stylesheet") == text)
    refuse_link (error);
}

/* Only a selector of one class is understood. Any other is taken to match everything. */
static void
apply_selector (Drawing *self, char *selector, const char *block)
{
  const gboolean is_class = g_regex_match_simple ("^\\.[\\w-]+$", g_strstrip (selector), 0, 0);
  g_autofree char *word = is_class ? g_strconcat (" ", selector + 1, " ", NULL) : NULL;

  for (guint i = 0; i < self->elements->len && self->n_links <= MAX_LINKS; i++)
    {
      Element *element = self->elements->pdata[i];

      if (!is_class || (element->classes != NULL && strstr (element->classes, word) != NULL))
        {
          read_style (self, element, "style", block);
          self->n_links += strlen (block) / BYTES_A_UNIT / BYTES_A_UNIT;
        }
    }
}

static gboolean
apply_sheet (Drawing *self)
{
  g_auto (GStrv) rules = g_strsplit (self->sheet->str, "}", MAX_WEIGHT);
  guint n_applied = 0;

  for (char **rule = rules; *rule != NULL; rule++)
    {
      char *block = strchr (*rule, '{');
      g_auto (GStrv) selectors = NULL;

      if (block == NULL || strchr (block, '(') == NULL)
        continue;
      *block++ = '\0';
      selectors = g_strsplit (*rule, ",", MAX_STYLE_LINKS + 1);
      for (char **selector = selectors; *selector != NULL; selector++)
        {
          if (++n_applied > MAX_STYLE_LINKS)
            return FALSE;
          apply_selector (self, *selector, block);
        }
    }
  return self->n_links <= MAX_LINKS;
}

/* Whether @element is drawn only where something refers to it. */
static gboolean
is_definition (const Element *element)
{
  static const char *const names[] = { "defs", "filter", "marker", "mask", "pattern", "symbol", NULL };

  return g_strv_contains (names, element->name);
}

/* The weight of drawing @element, or any number past the limit. */
static gint64
weigh (Drawing *self, const Element *element, int depth)
{
  gint64 weight = element->weight;

  if (depth > MAX_DEPTH || ++self->n_visits > MAX_WEIGHT)
    return MAX_WEIGHT + 1;
  for (guint i = 0; i < element->children->len && weight <= MAX_WEIGHT; i++)
    weight += is_definition (element->children->pdata[i])
                  ? 1
                  : weigh (self, element->children->pdata[i], depth + 1);

  /* What is inherited goes second, as it is drawn for each shape inside: a marker even at every corner. */
  for (gboolean inherited = FALSE; inherited <= TRUE; inherited++)
    for (guint i = 0; i < element->links->len && weight <= MAX_WEIGHT; i++)
      {
        const Element *target = g_hash_table_lookup (self->by_id, element->links->pdata[i]);
        const gboolean is_marker = target != NULL && g_str_equal (target->name, "marker");

        if (target == NULL || g_str_has_suffix (target->name, "Gradient"))
          weight++;
        else if (inherited == (is_marker || g_str_equal (target->name, "pattern")))
          weight +=
              weigh (self, target, depth + 1) * (inherited ? weight : 1) * (is_marker ? BYTES_A_UNIT / 4 : 1);
      }
  return MIN (weight, MAX_WEIGHT + 1);
}

/* At a comment that is not UTF-8, GMarkup sets its error and carries on. So it is given UTF-8 alone. */
static char *
decode (const char *text, gsize size)
{
  const gsize skipped = size >= 3 && memcmp (text, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0;

  if (size == 0 || memchr (text, '\0', size) != NULL)
    return g_strdup ("");
  if (g_utf8_validate_len (text, size, NULL))
    return g_strndup (text + skipped, size - skipped);
  return g_convert (text + skipped, (gssize) (size - skipped), "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
}

gboolean
llk_svg_check (const char *text, gsize size, GError **error)
{
  static const GMarkupParser parser = { on_start, on_end, on_text, on_passthrough };
  g_autofree char *markup = decode (text, size);
  g_auto (Drawing) drawing = { .elements = g_ptr_array_new_with_free_func (element_free),
                               .by_id = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
                               .sheet = g_string_new (NULL),
                               .shortest_dash = G_MAXDOUBLE };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &drawing, NULL);

  if (!g_markup_parse_context_parse (context, markup != NULL ? markup : "", -1, error)
      || !g_markup_parse_context_end_parse (context, error))
    return FALSE;
  if (g_regex_match_simple ("@(import|[a-z]*\\\\)", drawing.sheet->str, G_REGEX_CASELESS, 0))
    {
      refuse_link (error);
      return FALSE;
    }

  /* Any line is taken to be as long as the longest, and to have the shortest dashes. */
  read_lengths (&drawing, "style", drawing.sheet->str);
  if (drawing.elements->len == 0
      || (apply_sheet (&drawing)
          && weigh (&drawing, drawing.elements->pdata[0], 0)
                 <= MAX_WEIGHT / (1 + drawing.longest / drawing.shortest_dash / DASHES_A_UNIT)))
    return TRUE;
  return llk_file_fail (error, LLK_FILE_ERROR_TOO_LARGE,
                        _ ("The image has too many filters or repeated parts to be drawn quickly"));
}
