"""The catalogues in po/ are complete, and the built program uses them."""

import gettext
import io
import os
import re
import subprocess
import tempfile
import unittest
from collections import Counter
from pathlib import Path
from xml.etree import ElementTree

import catalog

CLI = os.path.abspath(os.environ["LLK_CLI"])
PO = catalog.ROOT / "po"


def listed(name):
    lines = (PO / name).read_text(encoding="utf-8").splitlines()
    return [word for line in lines for word in line.partition("#")[0].split()]


CATALOGUES = [PO / f"{language}.po" for language in listed("LINGUAS")]


class CatalogueTest(unittest.TestCase):
    maxDiff = None

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.template = Path(folder.name) / "template.pot"
        catalog.extract(catalog.candidates(), cls.template)

    def output(self, *command, stdin=b""):
        result = subprocess.run(command, input=stdin, capture_output=True, check=False)
        self.assertEqual(result.returncode, 0, result.stderr.decode(errors="replace"))
        return result.stdout

    def test_potfiles_lists_exactly_the_files_with_strings(self):
        self.assertCountEqual(listed("POTFILES"), catalog.locations(self.template))

    def test_no_string_or_manual_has_a_word_that_the_glossary_rules_out(self):
        glossary = (catalog.ROOT / "docs/contributing/translating.md").read_text(encoding="utf-8")
        table = glossary.partition("## Words")[2].partition("##")[0]
        words = re.findall(r"(?m)^\|.*\| ([a-z ]+) \|$", table)[1:]
        self.assertGreater(len(words), 10)
        ruled_out = re.compile(rf"(?i)(?<!question )\b(?:{'|'.join(words)})s?\b")
        strings = self.output("msgcat", "--no-wrap", self.template).decode()
        texts = {"strings": "\n".join(re.findall(r'(?m)^(?:msgid\w* )?"(.*)"$', strings))}
        for path in [catalog.ROOT / "README.md", *catalog.ROOT.glob("docs/*.md")]:
            if path.name != "changelog.md":
                # Code and the targets of links keep their own names.
                texts[path.name] = re.sub(r"(?s)```.*?```|`.*?`|\]\(.*?\)", "", path.read_text("utf-8"))
        for name, text in texts.items():
            with self.subTest(name):
                self.assertEqual([line for line in text.splitlines() if ruled_out.search(line)], [])

    def test_the_chinese_arcade_is_not_named_as_the_journey_is(self):
        for language, arcade in ("zh_CN", "街机"), ("zh_TW", "街機"):
            compiled = self.output("msgfmt", "--output-file=-", PO / f"{language}.po")
            self.assertEqual(gettext.GNUTranslations(io.BytesIO(compiled)).gettext("Arcade"), arcade)

    def test_linguas_lists_exactly_the_catalogues(self):
        self.assertCountEqual(CATALOGUES, PO.glob("*.po"))

    def test_every_string_is_translated(self):
        for po in CATALOGUES:
            with self.subTest(po.name):
                self.output("msgcmp", po, self.template)

    def test_the_pages_strings_are_known_as_its_own(self):
        """The build finds the page's translations by their locations."""
        def list_originals(po):
            text = self.output("msggrep", "--no-wrap", "--location=data/web/*", po).decode()
            return re.findall(r"(?m)^msgid .*", text)

        wanted = list_originals(self.template)
        self.assertGreater(len(wanted), 100)
        for po in CATALOGUES:
            with self.subTest(po.name):
                self.assertCountEqual(list_originals(po), wanted)

    def test_no_entry_is_fuzzy_or_obsolete(self):
        for po in CATALOGUES:
            with self.subTest(po.name):
                self.assertNotRegex(po.read_text(encoding="utf-8"), r"(?m)^#,.*fuzzy")
                merged = self.output("msgmerge", "--quiet", "--no-fuzzy-matching", po, self.template)
                self.assertEqual([line for line in merged.decode().splitlines() if line.startswith("#~")], [])

    def test_headers_and_formats_are_valid(self):
        for po in CATALOGUES:
            with self.subTest(po.name):
                self.output("msgfmt", "--check", "--output-file=-", po)

    def test_locations_have_no_line_numbers(self):
        for po in CATALOGUES:
            with self.subTest(po.name):
                self.assertEqual([name for name in catalog.locations(po) if ":" in name], [])

    def test_face_names_are_unique_within_a_theme(self):
        languages = {"en": gettext.NullTranslations()}
        for po in CATALOGUES:
            compiled = self.output("msgfmt", "--output-file=-", po)
            languages[po.stem] = gettext.GNUTranslations(io.BytesIO(compiled))
        themes = list(catalog.ROOT.glob("data/themes/*/theme.xml"))
        self.assertTrue(themes)
        for theme in themes:
            faces = [face.attrib["name"] for face in ElementTree.parse(theme).iter("face")]
            self.assertTrue(faces)
            for language, translations in languages.items():
                with self.subTest(theme=theme.parent.name, language=language):
                    names = Counter(map(translations.gettext, faces))
                    self.assertEqual([name for name, count in names.items() if count > 1], [])


class ChineseCommandTest(unittest.TestCase):
    def cli(self, line, language="zh_CN", stdin="", status=0):
        env = {name: value for name, value in os.environ.items() if not name.startswith("LC_")}
        result = subprocess.run(
            [CLI, *line.split()], input=stdin, capture_output=True, encoding="utf-8",
            env={**env, "LANG": "C.UTF-8", "LANGUAGE": language}, check=False,
        )
        self.assertEqual(result.returncode, status, result.stderr)
        return result

    def test_help_is_chinese(self):
        self.assertIn("用法：", self.cli("--help").stdout)

    def test_errors_are_chinese(self):
        result = self.cli("link moves -", stdin="A B A\nB A B\nA B\n", status=2)
        self.assertIn("第 3 行有 2 格", result.stderr)

    def test_results_are_not_translated(self):
        for line in ("link deal --seed 1 --rule down", "link moves -"):
            with self.subTest(line):
                english = self.cli(line, "", "A B\nA B\n").stdout
                self.assertTrue(english)
                self.assertEqual(self.cli(line, "zh_CN", "A B\nA B\n").stdout, english)
