"""Everything that precedes a measurement: the corpus, the tokenizer, the built tools and the fingerprint."""

import json
import os
import shlex
import sys
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from agentbench import __version__
from agentbench.basics.digests import digest, file_sha256
from agentbench.basics.reasons import Reason
from agentbench.basics.scrub import Scrubber
from agentbench.corpus.corpus import Corpus, open_corpus
from agentbench.corpus.sources import Say
from agentbench.errors import UserError
from agentbench.harness.measure import Outline, P, Prepared
from agentbench.harness.tokenizer import Tokenizer, load_tokenizer
from agentbench.measures.registry import measure_named
from agentbench.model import ArmFacts, Header, Limitation, Provenance, RoundRecord
from agentbench.process.children import ProcessGroup, ToolError, storable
from agentbench.process.workspace import secrets
from agentbench.runner.installs import provide
from agentbench.runner.marks import marks_of
from agentbench.runner.pins import pins_of, unmatched
from agentbench.runner.provenance import provenance
from agentbench.spec.arms import Arm
from agentbench.spec.placeholders import PlaceholderError, expand_command
from agentbench.spec.plan import Plan
from agentbench.spec.problems import SpecError

Built = set[tuple[str, ...]]  # the build commands that have been run
_BUILD_SECONDS = 24 * 3600


def plan_corpus(plan: Plan, say: Say) -> Corpus | None:
    try:
        return open_corpus(plan.corpus, plan.root, say) if plan.corpus else None
    except UserError as error:
        raise SpecError([plan.problem(("corpus",), str(error))]) from error


def _tokenizer(plan: Plan, say: Say) -> Tokenizer | None:
    if "tokenizer" not in plan.schema["properties"]:
        return None
    try:
        tokenizer = load_tokenizer(plan.tokenizer)
    except UserError as error:
        raise SpecError([plan.problem(("tokenizer",), str(error))]) from error
    if tokenizer.warning:
        say(f"warning: {plan.name}: {tokenizer.warning}")
    return tokenizer


def scrubber_of(plan: Plan) -> Scrubber:
    """Returns the scrubber of a run's records. It spares the words without which they could not be read."""
    ids = (case["id"] for case in plan.spec.get("cases", ()))
    names = "\n".join([json.dumps(plan.schema), *plan.arms, *ids, *plan.spec.get("tasks", ())])
    values = (value for arm in plan.arms.values() for value in secrets(arm))
    return Scrubber(plan.root, secrets=[value for value in values if value not in names])


def header_of(plan: Plan, outline: Outline, scrubber: Scrubber) -> Header:
    """Returns what the spec alone says of a run."""
    measure = measure_named(plan.measure)
    return Header(
        plan=plan.name,
        run="",
        measure=plan.measure,
        measure_version=measure.version,
        spec=scrubber.data(plan.spec),
        spec_digest=plan.spec_digest,
        fingerprint="",
        cases=outline.cases,
        arms={name: arm.digest for name, arm in plan.arms.items()},
        baselines=plan.baselines,
        repeats=plan.repeats,
        round=RoundRecord(plan.round, plan.member, dict.fromkeys(plan.corpora)) if plan.suite else None,
        metrics=measure.metrics(plan),
        gate=outline.gate,
        provenance=Provenance(__version__),
    )


def prepare(
    plan: P,
    say: Say,
    build: Collection[str] | None = None,
    corpus: Corpus | None = None,
    built: Built | None = None,
) -> Prepared[P]:
    """Readies a plan to be measured. It installs and builds only the arms in `build`, by default all.

    It skips the commands in `built`, and adds those that it runs.
    """
    measure = measure_named(plan.measure)
    corpus, tokenizer = corpus or plan_corpus(plan, say), _tokenizer(plan, say)
    if corpus and (problems := list(measure.check(plan, corpus))):
        raise SpecError(problems)
    scrubber, built = scrubber_of(plan), set() if built is None else built
    pins: dict[str, dict[str, str]] = {}
    unbuilt: dict[str, Reason] = {}

    @contextmanager
    def failing(arm: str, in_build: bool = True) -> Iterator[None]:
        try:
            yield
        except (ToolError, PlaceholderError) as error:
            stored = storable(error, scrubber.text, plan.evidence != "digest")
            unbuilt[arm] = (stored.within("build_failed") if in_build else stored).why

    for name, arm in plan.arms.items():
        if build is None or name in build:
            with failing(name, in_build=False):
                provide(arm, say)
                with failing(name):
                    _build(plan, arm, built, say)
    for name, arm in plan.arms.items():  # after every build, as one may change another arm's files
        if arm.files and name not in unbuilt:
            with failing(name):
                pins[name] = _pins(plan, arm)
    inputs = {name: file_sha256(plan.path(name)) for _, name in plan.inputs()}
    corpus_digest, counted_by = corpus and corpus.digest, tokenizer and tokenizer.identity
    origin = replace(provenance(plan.root), corpus=corpus.origin if corpus else None, inputs=inputs)
    origin = scrubber.data(replace(origin, tokenizer=tokenizer.origin if tokenizer else None, pins=pins))
    outline = measure.outline(plan)
    header = replace(
        header_of(plan, outline, scrubber),
        fingerprint=digest([plan.spec_digest, corpus_digest, inputs, counted_by, pins, measure.version]),
        provenance=origin,
        arm_facts={name: ArmFacts(pin=digest(pinned)) for name, pinned in pins.items()},
        marks=marks_of(plan, pins),
    )
    _note_arms(plan, header)
    return Prepared(plan, measure, outline, corpus, tokenizer, header, scrubber, unbuilt, pins)


def _pins(plan: Plan, arm: Arm) -> dict[str, str]:
    if patterns := unmatched(plan, arm):
        raise ToolError(Reason.of("no_files", path=patterns[0]))
    if not (pinned := pins_of(plan, arm)):
        raise ToolError(Reason.of("no_pins"))
    return pinned


def _build(plan: Plan, arm: Arm, built: Built, say: Say) -> None:
    values = {"project": str(plan.root), "home": str(Path.home()), "python": sys.executable}
    values |= {"installed": str(arm.install.folder)} if arm.install else {}
    for step in arm.build:
        command = expand_command(step.run, values)
        if tuple(command) not in built:  # arms often share one tool
            say(f"{arm.name}: {shlex.join(command)}")
            with ProcessGroup() as processes:
                done = processes.run(command, plan.root, os.environ, _BUILD_SECONDS)
            if done.code and (said := done.stderr or done.stdout.decode("utf-8", "replace")):
                say("\n".join(said.splitlines()[-20:]))
            done.check()
            built.add(tuple(command))


def _note_arms(plan: Plan, header: Header) -> None:
    """Adds to the header the facts and limitations that the spec alone shows."""
    for name, arm in plan.arms.items():
        own = any(word.startswith("agentbench.examples.") for _, command in arm.commands for word in command)
        if own:
            header.arm_facts[name] = replace(header.facts_of(name), own=True)
        found = {
            "own_tool": own,
            "uses_expected": bool(arm.answers_used),
            "inherited_home": arm.home == "inherit",
        }
        header.limitations += [Limitation(code, {"arm": name}) for code, holds in found.items() if holds]
