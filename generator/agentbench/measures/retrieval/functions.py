"""Judges which expected functions an answer shows or names, as each client would deliver it."""

import html
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache, cached_property

from agentbench.corpus.corpus import Corpus
from agentbench.corpus.functions import Function, ParsedFile
from agentbench.corpus.mentions import Mentions
from agentbench.harness.answers import Answer, compact
from agentbench.harness.expect import fragment_pattern
from agentbench.harness.job import Job
from agentbench.measures.retrieval.cost import delivery_of
from agentbench.measures.retrieval.paths import Place, json_places, written_places
from agentbench.measures.retrieval.plan import RetrievalPlan, View
from agentbench.model import Size
from agentbench.pricing.clients import Client, clients
from agentbench.pricing.session import Session

_SHOWN = 0.8  # of a function's code lines
_SHORTEST_LINE = 8  # characters; a shorter one, such as `else:`, is in any answer


class Functions:
    """The functions of a corpus. A file is parsed when it is first asked for."""

    def __init__(self, corpus: Corpus) -> None:
        self.corpus = corpus
        self.file = cache(lambda path: ParsedFile(path, corpus.read(path)))

    def __iter__(self) -> Iterator[Function]:
        return (function for path in self.corpus.files for function in self.file(path).functions.values())

    def __getitem__(self, label: str) -> Function:
        path, _, name = label.partition("::")
        return self.file(path).functions[name]


def _squeezed(text: str) -> str:
    return "".join(text.split()).removeprefix("\ufeff")


class Delivered:
    """What reaches the model of one answer."""

    def __init__(self, answer: Answer, files: Sequence[str], pointed: set[Function], tokens: int) -> None:
        self._answer, self._files, self.pointed, self.tokens = answer, files, pointed, tokens

    @cached_property
    def _readings(self) -> str:
        answer = self._answer
        return "\n".join(map(_squeezed, {answer.text, answer.decoded, html.unescape(answer.decoded)}))

    def shows(self, function: Function) -> bool:
        file = function.file
        if file.path not in self._files:
            return False
        numbers = [n - 1 for n in function.numbers if n >= function.line and file.code[n - 1].strip()]
        numbers = [n for n in numbers if len(file.code[n].strip()) >= _SHORTEST_LINE] or numbers
        held = (
            any(_squeezed(lines[n]) in self._readings for lines in (file.code, file.lines)) for n in numbers
        )
        return sum(held) >= _SHOWN * len(numbers)


class Judge:
    def __init__(self, job: Job[RetrievalPlan]) -> None:
        self.functions, self._mentions = Functions(job.corpus), Mentions(job.corpus.files)
        self.count, self._limit, self._content = job.tokenizer.count, job.plan.limit, job.plan.content

    def deliver(
        self,
        answer: Answer,
        places: Callable[[Answer], Sequence[Place] | None] = lambda _: None,
        meta: dict[str, int] | None = None,
    ) -> dict[str, Delivered]:
        """Returns what each shipped client passes on. `meta` is the `_meta` of the tool that was called."""

        @cache
        def read(whole: str, kept: str) -> Delivered:
            sent = Answer(answer.step, answer.request, kept).uncoloured()
            files = self._mentions.find(sent.decoded)
            # JSON that is cut no longer parses, so places come from the whole, less the files that were lost.
            uncut = Answer(answer.step, answer.request, whole.removesuffix(answer.stderr)).uncoloured()
            if (picked := places(uncut)) is None:
                known = self.functions.corpus.files
                picked = [*json_places(uncut.json, known), *written_places(sent.decoded, self._mentions)]
            if kept != whole:
                picked = [place for place in picked if place.path in files]
            return Delivered(sent, files, self._first(picked), self.count(kept))

        delivered = {}
        for name, client in clients(Session()).items():
            text = self._forwarded(answer, client)
            delivery = delivery_of(client, answer.step).for_tool(meta or {})
            delivered[name] = read(
                text, text[: int(len(text) * delivery.kept(Size.of(text, self.count(text))))]
            )
        return delivered

    def _forwarded(self, answer: Answer, client: Client) -> str:
        if answer.structured is None:
            return answer.said
        if client.forwards == "structured":
            return compact(answer.structured)
        if answer.other_form:
            return answer.other_form if self._content == "structured" else answer.said
        return answer.said if client.structure_alone else ""

    def _first(self, places: Sequence[Place]) -> set[Function]:
        """Returns the first `limit` distinct functions that hold these places."""
        files, seen = self.functions.corpus.files, set[Function]()
        around = (self.functions.file(path).by_line.get(line) for path, line in places if path in files)
        for function in filter(None, around):
            seen.add(function)
            if len(seen) == self._limit:
                break
        return seen

    def views(self, delivered: dict[str, Delivered], labels: Sequence[str]) -> list[View]:
        """Returns how the expected functions fare, once for all the clients with which they fare alike."""
        expected, views = [self.functions[label] for label in labels], []
        for sent in dict.fromkeys(delivered.values()):
            shown = [function for function in expected if sent.shows(function)]
            named = [function for function in expected if function in sent.pointed and function not in shown]
            view = View(
                [name for name in delivered if delivered[name] is sent],
                sent.tokens,
                [function.label for function in shown],
                [function.label for function in named],
                [function.label for function in expected if function not in (*shown, *named)],
                sum(self.count(function.text) for function in named),
            )
            views.append(view)
        return views


def listed(function: Function) -> str:
    return f"{function.file.path}:{function.line} {function.name}"


def command_answer(words: str, text: str) -> Answer:
    return Answer("run", f"search {words}", text)


def names_any(task: str, labels: Sequence[str]) -> bool:
    """Tells whether a task has the name of one of these functions, or that of a constructor's class."""
    qualified = (re.sub(r"\.(__init__|constructor)$", "", label.partition("::")[2]) for label in labels)
    return any(fragment_pattern(name.rpartition(".")[2]).search(task) for name in qualified)
