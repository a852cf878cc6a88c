"""What every command does with the files that it reads and writes."""

import os
import resource
import subprocess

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


class Spreadsheets(test_link.CommandTest):
    def test_an_error_in_the_first_cell_is_no_comment(self):
        self.write("board", "A A B B\n")
        for command, text in {"link moves -": "1,1\n{},2\n", "link play board -": "1,1,2,1\n{},1,4,1\n",
                              "mines stats -": "*,.\n{},.\n", "mines odds -": "mines: 1\n{},#\n1,#\n",
                              "blocks play -": "queue: I\n{},drop\n"}.items():
            for cell in ("#DIV/0!", "#N/A", "#REF!"):
                with self.subTest(command, cell=cell):
                    self.refused(command, f"Line 2 has the spreadsheet error “{cell}”", text.format(cell))

    def test_moves_with_decimal_points(self):
        self.write("board", "A A B B\n")
        self.assertIn(". . B B", self.cli("link play board -", "```csv\n1.0,1E+00,2.0,１\n```\n").stdout)


class Writing(test_link.CommandTest):
    WRITERS = ["link deal --seed 1", "link deal --seed 1 --count 3", "link journey 34",
               "link shuffle board --seed 1"]

    def setUp(self):
        super().setUp()
        self.write("board", self.cli("link deal --seed 1").stdout)
        self.write("out", "old\n")
        self.out = self.folder / "out"

    def test_a_file_that_cannot_be_written_whole_is_left_as_it_was(self):
        for command in self.WRITERS:
            with self.subTest(command):
                result = subprocess.run(
                    [test_link.CLI, *command.split(), "--solution", "out"], cwd=self.folder, check=False,
                    capture_output=True, encoding="utf-8",
                    preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (20, 20)))
                self.assertEqual(self.out.read_text(encoding="utf-8"), "old\n")
                self.assertEqual(result.returncode, 2)
                self.assertRegex(result.stderr, "Cannot write to [^:]*out: File too large\n")
                self.assertEqual(sorted(os.listdir(self.folder)), ["board", "out"])

    def test_a_file_is_replaced_through_a_link_and_keeps_its_mode(self):
        (self.folder / "link").symlink_to("out")
        self.out.chmod(0o660)
        for command in self.WRITERS:
            self.write("out", "old\n")
            with self.subTest(command), self.out.open(encoding="utf-8") as reader:
                self.cli(f"{command} --solution link")
                self.assertEqual(reader.read(), "old\n")
                self.assertRegex(self.out.read_text(encoding="utf-8"), r"^\d+ \d+ \d+ \d+\n")
                self.assertEqual(self.out.stat().st_mode & 0o777, 0o660)

    def test_a_pipe_is_written_to(self):
        os.mkfifo(self.folder / "pipe")
        with open(os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK), encoding="utf-8") as pipe:
            self.cli("link journey 1 --solution pipe")
            self.assertRegex(pipe.read(), r"^\d+ \d+ \d+ \d+\n")

    def test_every_command_reports_a_full_standard_output(self):
        for name, command in {"mines": "mines stats in", "odds": "mines odds in", "script": "blocks play in",
                              "game": "verify in"}.items():
            self.write(name, READERS[command].format("A comment"))
        self.write("none", "")
        for command in [
            *self.WRITERS, "--help", "--version", "link --help", "link deal --help", "verify --help",
            "link moves board", "link play board none", "link solve board", "link review board none",
            "link rate board --playouts 1", "link puzzle --grade easy", "link journey",
            "mines stats mines", "mines odds odds", "mines deal --start 1,1", "mines autoplay --games 1",
            "blocks play script", "verify game", "rival game --skill sharp",
        ]:
            with self.subTest(command), open("/dev/full", "wb") as full:
                result = self.cli(command, status=2, stdout=full)
                self.assertIn("Cannot write to standard output", result.stderr)
