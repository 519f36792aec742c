"""`skilled`'s searches for definitions, calls and uses. In each sample, `+` marks the lines to be found."""

import shlex
import subprocess

import pytest

from agentbench.measures.tokens.grep import call_search, definition_search, use_search

DEFINITIONS = [
    ("a.rb", "valid?", ["+  def valid?(user)", "+  def self.valid?", "  def valid", "  valid?(user)"]),
    ("a.rb", "save!", ["+  private def save!", "  def save", "  user.save!"]),
    ("a.rb", "name=", ["+  def name=(value)", "  def name", "  self.name = 1"]),
    ("a.rb", "name", ["+  def name = @name", "  def name=(value)", "  def name?", "  def names"]),
    ("a.rb", "Cart", ["+class Shop::Cart < Base", "Cart.new"]),
    ("a.c", "grow", ["+static char *grow(Buf *b) {", "+grow (Buf *b,", "int grow(Buf *b);", "  grow(b);"]),
    ("a.h", "Buf", ["+struct Buf {", "+} Buf;", "struct Buf;", "struct Buf *next(void) {"]),
    ("a.cc", "get", ["+const T& Map<K, T>::get(K key) const {", "+  int get() { return n_; }", "  m.get(1,"]),
    ("a.cc", "get", ["  return get(1,", "  Map::get(1);", "  if (get(1)) {", "+Status Db::get(int key,"]),
    ("a.cc", "Map", ["+class API Map final {", "+Map::Map(int size)", "+  explicit Map(int n) : n_(n) {}"]),
    ("a.cc", "~Map", ["+Map::~Map() {", "  ~Map();"]),
    ("A.cs", "Load", ["+  public async Task<T?> Load<T>(int id)", "  await Load(1);", "  var a = Load(1);"]),
    ("A.cs", "Load", ["+  static (int, string) Load()", "+  int IStore.Load() => 1;", "  return Load();"]),
    ("a.kt", "sum", ["+inline fun <T> List<T>.sum(", "+  override fun sum() = 1", "fun all() = items.sum()"]),
    ("a.php", "load", ["+  public static function &load($id)", "  $this->load(1);", "function loader()"]),
    ("a.ts", "#send", ["+  #send(request: Request) {", "    this.#send(request)"]),
    (
        "a.mts",
        "route",
        ["+  route<Path extends string>(", "+  route: Router = (path) => {", "  app.route(1)"],
    ),
]
CALLS = [
    ("a.py", "load", ["+load(1)", "+store.load()", "sorted(key=load)"]),
    ("a.rb", "save", ["+  save", "+  user.save force: true", "  user.save!", "  saved"]),
    ("a.rb", "valid?", ["+  return unless valid?", "+  user&.valid?(1)", "  invalid?"]),
    ("a.rb", "name=", ["+  user.name = 1", "+  self.name ||= 1", "  user.name == 1", "  name = 1"]),
    ("a.tsx", "Load", ["+Load<Item>(1)", "+<ui.Load />", "+Load`text`", "+a.Load?.()", "import { Load }"]),
    ("a.kt", "use", ["+file.use { it }", "+use<Int>(1)", "reuse(1)", "import okio.use"]),
    ("a.cc", "get", ["+map.get<int>(1);", "+get (1);", "forget(1);"]),
    ("A.cs", "Load", ["+Load<int>();", "+store?.Load(1);", "Run(Load);"]),
]
USES = [
    ("a.rb", "save!", ["+  user.save!", "+  alias store save!", "  save"]),
    ("a.rb", "name=", ["+  def name=(value)", "+  user.name = 1", "  names = []"]),
]
SAMPLES = [
    *((lambda name, file, text: definition_search(name, {file: text}), *sample) for sample in DEFINITIONS),
    *((lambda name, file, _: call_search(name, file), *sample) for sample in CALLS),
    *((lambda name, file, _: use_search(name, file), *sample) for sample in USES),
]


def unmarked(lines):
    text = "".join(line.removeprefix("+") + "\n" for line in lines)
    return text, [index for index, line in enumerate(lines) if line.startswith("+")]


@pytest.mark.parametrize(("search", "file", "name", "lines"), SAMPLES)
def test_a_search_finds_the_marked_lines_only(search, file, name, lines):
    text, marked = unmarked(lines)
    assert list(search(name, file, text).hits({file: text})) == [(file, marked)]


@pytest.mark.parametrize(("search", "file", "name", "lines"), SAMPLES)
def test_the_command_shown_finds_them_with_gnu_grep(tmp_path, search, file, name, lines):
    if "(GNU grep)" not in subprocess.run(["grep", "--version"], capture_output=True, text=True).stdout:
        pytest.skip("grep is not GNU's")
    text, marked = unmarked(lines)
    (tmp_path / file).write_text(text)
    command = shlex.split(search(name, file, text).command([], file))
    printed = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    assert [int(line.split(":")[1]) - 1 for line in printed.splitlines()] == marked


def test_some_c_in_a_python_corpus_does_not_turn_its_calls_into_definitions():
    files = {"a.py": "def load():\n    load()\n", "fast.c": "int pack(void) {\n  load();\n}\n"}
    assert list(definition_search("load", files).hits(files)) == [("a.py", [0])]
    assert list(definition_search("pack", files).hits(files)) == [("fast.c", [0])]


def test_a_script_in_a_known_language_does_not_hide_the_definitions_in_an_unknown_one():
    files = {"Cart.swift": "class Cart {\n  func total() -> Int {\n", "release.rb": "def publish\n"}
    assert list(definition_search("total", files).hits(files)) == [("Cart.swift", [1])]
