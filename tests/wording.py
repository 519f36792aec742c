"""Finds a message by its key, so that a test of logic outlasts a rewording. The sentences are in golden/."""

import html
import re

from agentbench.basics.catalogues import PLACEHOLDER, shipped
from agentbench.report.messages import Messages

en = Messages()


def pattern(key, /, **values):
    """Returns the pattern of an English message. A value may be a pattern; one left out matches any text.

    A key or a placeholder that the catalogue lacks is an error, so no test can pass by looking for nothing.
    """
    message = shipped("en")[key]
    forms = list(message.values()) if isinstance(message, dict) else [message]
    if unknown := values.keys() - set(PLACEHOLDER.findall(" ".join(forms))):
        raise KeyError(f"{key} has no placeholder {sorted(unknown)}")
    if isinstance(message, dict) and isinstance(values.get("count"), int):
        forms = [message.get(en.locale.plural_form(values["count"]), message["other"])]
    return re.compile("|".join(_form(form, values) for form in forms))


def shown(text, key, /, **values):
    """Returns the first match of an English message in plain text, Markdown or HTML, or None."""
    return pattern(key, **values).search(html.unescape(text))


def heading(key, level=2):
    return f"{'#' * level} {en(key)}"


def _form(form, values):
    pieces = PLACEHOLDER.split(form)
    # A page and a README each have their own marks for `code`.
    pieces[::2] = (re.escape(words).replace("`", "(?:[`“”]|</?code>)") for words in pieces[::2])
    pieces[1::2] = (_value(values[name]) if name in values else ".+?" for name in pieces[1::2])
    return "".join(pieces)


def _value(value):
    if isinstance(value, re.Pattern):
        return f"(?:{value.pattern})"
    if isinstance(value, int | float):
        return rf"(?<!\d)(?<!\d[.,]){re.escape(en.number(value))}(?![.,]?\d)"
    return re.escape(en.list(value) if isinstance(value, list) else value)
