"""Which files a shell command reads and edits."""

import shlex
import subprocess

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st

from agentbench.transcripts.calls import Result, happened
from agentbench.transcripts.shell import shell_touches

PATCH = (
    "*** Begin Patch\n*** Update File: a\n*** Move to: b\n@@\n-x\n+cat z\n*** Delete File: c\n*** End Patch"
)


def spelled(touches):
    """Reads as <path, and edits as >path."""
    return " ".join("<>"[touch.kind == "edit"] + (touch.path or "?") for touch in touches)


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cat a b 2>/dev/null c", "<a <b <c"),
        ("cat a 2>&1 | head -n 5", "<a"),
        ("head -n 20 a; tail -50 b; tail -n +3 c", "<a <b <c"),
        ("nl -ba a | sed -n '1,80p'", "<a"),
        ("sed -n -e 1p -e 5p a", "<a"),
        ("awk 'NR>=3 && NR<9' a; awk '/x/' b", "<a"),
        ("cat < a", "<a"),
        ("rtk read -l aggressive --max-lines 9 a b; rtk proxy cat c; rtk grep x d; read e", "<a <b <c"),
        ("sudo -u sam rtk sed -n 1p a | rtk head; uv run --with x cat b", "<a <b"),
        (r"Get-Content -TotalCount 5 src\a, 'b c' | Select-Object -Skip 2", "<src/a <b c"),
        (r"Set-Location src; gc -LiteralPath .\a -Raw -Encoding utf8; type b 2>$null", "<src/a <src/b"),
        ("Get-Content a | Select-String x; Get-Content b > c; Get-Content *.py", ">c <?"),
        ("$p = 'a'; $all = Get-Content $p; $all[0..9]; (Get-Content b)[3..5]", "<a <b"),
        ("(Get-Content a) -replace 'x', 'y' | Set-Content -Value z -Path a", "<a >a"),
        ("@'\nGet-Content a\n'@ | Out-File b", ">b"),
        (r"""'C:\bin\pwsh.exe' -NoProfile -Command 'cat src\a'; cmd /c type b""", "<src/a <b"),
        ("echo 'x; Get-Content a'; cat <<EOF\n; Get-Content b\nEOF", ""),
        ("cat 'a b' \"c d\" e\\ f -- -g", "<a b <c d <e f <-g"),
        ("cat tệp/文件.py", "<tệp/文件.py"),
        ("rg x a; grep -n x b; ls c; wc -l d; pytest e", ""),
        ("cat a | grep x; cat b | wc -l; x=$(cat c); cat d >/dev/null", ""),
        ("cat a | grep x && cat b | head", "<b"),
        ("echo 'cat a > b' # cat c", ""),
        ("cd src && cat a && cd ../lib; cat ./b", "<src/a <lib/b"),
        ("(cd src; cat a); cat b", "<src/a <b"),
        ("cd $X && cat a /b", "<? </b"),
        ("cat src/*.py $f {a,b}", "<? <? <?"),
        ('for f in a b; do echo $f; cat "src/$f"; done', "<src/a <src/b"),
        ("F=a; sed -n 1p ${F}.py", "<a.py"),
        ("cat a || cat b", "<a"),
        ("f() { cat a; }", ""),
        ("/bin/bash -lc \"cd src && sed -n '1,9p' a\"; cat b", "<src/a <b"),
        ("timeout 5 env A=b cat a", "<a"),
        ("sed -i 's/x/y/' a b", ">a >b"),
        ("sed -i '' -e 's/x/y/' a; sed -Ei.bak s/x/y/ b", ">a >b"),
        ("perl -pi -e 's/x/y/' a", ">a"),
        ("echo x > a; echo x >> b; make &> c; make 2> d; echo x >&2; > e", ">a >b >c >e"),
        ("cat a > b", ">b"),
        ("cat a | sed s/x/y/ > b", ">b"),
        ("cat a && cd src && echo x > b", "<a >src/b"),
        ("{ cat a; echo; } > b", ">b"),
        ("echo x | tee -a a b", ">a >b"),
        ("mv a b; cp c d/; rm -f e; git mv f g", ">a >b >d/c >e >f >g"),
        ("git --no-pager rm a; git -c core.quotepath=off mv b c", ">a >b >c"),
        ("git -C src rm a; git -C src -C lib mv b c", ">src/a >src/lib/b >src/lib/c"),
        ("git -C src apply fix.diff", ">?"),
        ("git rm --cached a; git rm -n b; git mv --dry-run c d; git log rm; git -C", ""),
        ("cp -t d a b; cp -rt e c; mv --target-directory=f g", ">d/a >d/b >e/c >g >f/g"),
        ("cp --preserve=mode a b; cp -S .old c d; cp -t e; cp f", ">b >d"),
        ("cat > a <<'EOF'\ncat b > c\nEOF\ncat d", ">a <d"),
        ("cat <<EOF > a\nx\nEOF", ">a"),
        ("cd src && cat <<EOF > a\nx\nEOF", ">src/a"),
        ("cat <<EOF | tee a\nx\nEOF", ">a"),
        ("cat > a <<EOF && cat b\nx\nEOF", ">a <b"),
        ("python - <<EOF\ncat a\nEOF", ""),
        ("bash <<EOF\ncat a\nEOF", "<a"),
        (f"apply_patch <<'EOF'\n{PATCH}\nEOF", ">a >b >c"),
        (f"cd s && apply_patch <<'EOF'\n{PATCH}\nEOF", ">s/a >s/b >s/c"),
        (f"cat <<'EOF' | apply_patch\n{PATCH}\nEOF", ">a >b >c"),
        (shlex.join(["bash", "-lc", f"apply_patch <<'EOF'\n{PATCH}\nEOF"]), ">a >b >c"),
        (shlex.join(["apply_patch", PATCH]), ">a >b >c"),
        ("git apply <<'EOF'\n--- a/x\n+++ b/x\n@@\nEOF", ">x"),
        ("python3 - <<EOF\nopen('a', 'w').write(text)\nEOF", ">?"),
        ("git apply fix.diff", ">?"),
        ("(" * 3000 + "cat a" + " )" * 3000, "<?"),
    ],
    ids=lambda value: value[:40],
)
def test_a_command_line_names_its_reads_and_edits(command, expected):
    assert spelled(shell_touches(command)[0]) == expected


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("cat a missing b", "<a <b"),
        ("cat missing; cat a", "<a"),
        ("cat missing | head", ""),
        ("head -n 1 missing a", "<a"),
        ("sed -n 1p missing; cat a", "<a"),
        ("cat a && cat missing && cat b && echo", "<a"),
        ("cat missing 2>/dev/null", ""),
        ("cat folder", ""),
        ("echo x > a && false", ">a"),
        ("false && echo x > a && echo done", ""),
        ("cd missing && cat a && cat b", ""),
        ("echo x > missing/a; cat b", "<b"),
    ],
)
def test_only_what_a_real_shell_did_counts(tmp_path, command, expected):
    for name in "ab":
        (tmp_path / name).write_bytes(b"text\n")
    (tmp_path / "folder").mkdir()
    ran = subprocess.run(
        ["bash", "-c", f"export LC_ALL=C; exec 2>&1; {command}"], cwd=tmp_path, stdout=subprocess.PIPE
    )
    result = Result.exited(ran.returncode, ran.stdout.decode("utf-8"))
    assert spelled(happened(shell_touches(command)[0], result)) == expected


NAME = st.text("ab é文'\"$*;&|<>()#\\", min_size=1, max_size=6).map(lambda name: "f" + name)
STEP = st.tuples(
    st.sampled_from([("cat {}", "<"), ("sed -n 1p {} | head", "<"), ("echo x > {}", ">"), ("grep x {}", "")]),
    NAME,
)


@seed(1)
@settings(max_examples=300, deadline=None, database=None)
@given(st.lists(STEP, min_size=1, max_size=4), st.sampled_from(["; ", " && ", "\n"]), st.integers(0, 2))
def test_quoted_names_come_back_in_order_through_any_wrapping(steps, separator, wrappers):
    command = separator.join(form.format(shlex.quote(name)) for (form, _), name in steps)
    for _ in range(wrappers):
        command = shlex.join(["bash", "-lc", command])
    assert spelled(shell_touches(command)[0]) == " ".join(mark + name for (_, mark), name in steps if mark)


PIECES = "cat|sed -i|cd|bash -c|for f in|do|done|a|../b|$f|<<E|E|>|<|&&|;|(|)|{|}|'|\"|`|$(|\\|\n|\0|\ud800"


@seed(2)
@settings(max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from([*PIECES.split("|"), "|", "||"]) | st.text(max_size=3), max_size=25))
def test_any_text_gives_only_printable_paths(pieces):
    touches = shell_touches(" ".join(pieces)).touches
    assert all(touch.path is None or touch.path.isprintable() for touch in touches)
