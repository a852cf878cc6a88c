"""What every command does with the files that it reads and writes."""

import test_link

# A command, and a file for it with room for a comment.
READERS = {
    "link moves in": "# {}\nA B B A\n",
    "link play board in": "# {}\n1 1 2 1\n",
    "link deal --seed 1 --layout in": "# {}\nXX\nXX\n",
    "mines stats in": "# {}\n*..\n...\n",
    "mines odds in": "# {}\nmines: 1\n1#\n##\n",
    "blocks play in": "# {}\nqueue: I\nkeys: drop\n",
    "verify in": "lianliankan 1\n# {}\ngame link\norigin fresh\ndeal 4 1 0 1 2 2 3 3\nend\n",
}


class Encodings(test_link.CommandTest):
    def read(self, command, data, status=0):
        layouts = self.folder / "lianliankan" / "layouts"
        layouts.mkdir(parents=True, exist_ok=True)
        for folder in (self.folder, layouts):
            (folder / "in").write_bytes(data)
        self.write("board", "A A\n")
        return self.cli(command, status=status, XDG_DATA_HOME=str(self.folder))

    def test_a_byte_order_mark_changes_nothing(self):
        for command, text in READERS.items():
            with self.subTest(command):
                text = text.format("中文注释")
                self.assertEqual(self.read(command, text.encode("utf-8-sig")).stdout,
                                 self.read(command, text.encode("utf-8")).stdout)

    def test_other_encodings_are_refused(self):
        for command, text in READERS.items():
            for encoding, words in {"cp1251": "АББА", "euc-kr": "고양이", "gb2312": "中文", "cp1252": "café",
                                    "utf-16": "cat", "utf-16-be": "cat", "utf-32": "cat"}.items():
                with self.subTest(command, encoding=encoding):
                    result = self.read(command, text.format(words).encode(encoding), status=2)
                    self.assertEqual(result.stdout, "")
                    self.assertIn("in: This file is not UTF-8 text; save it as UTF-8", result.stderr)
