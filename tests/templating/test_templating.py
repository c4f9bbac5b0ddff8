"""A template's mistakes, in both languages, and the process that it runs in."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from frayprint import FrayprintError
from frayprint.diagnostics.messages import Message, key_name
from frayprint.diagnostics.problems import Problems
from frayprint.documents.markdown.parsing import parse_markdown
from frayprint.templating import runner, workers
from frayprint.templating.embeds import CardsEmbed, StatBlockEmbed, TableEmbed
from frayprint.templating.job import TemplateJob
from frayprint.templating.reply import SandboxReply, TemplateMistake, decode_reply, encode_reply
from frayprint.templating.sandbox import Sandbox
from frayprint.words import Words
from frayprint.yamltree import Place
from helpers.running import write

WORDS = Words("sv", {"common.decimal": ",", "common.yes": "Ja", "common.no": "Nej"})


def job(source):
    return TemplateJob(source, Path("rules.md"), WORDS, {"costs": {"simple": 5}}, {})


def problem_with(source):
    with pytest.raises(FrayprintError) as caught:
        runner.fill_template(job(source), Problems())
    (problem,) = caught.value.problems
    return problem


@pytest.fixture
def worker_after(monkeypatch):
    """Has the real worker run a line of Python before it starts."""

    def prepare(line):
        script = (
            f"import os; from frayprint.templating import worker; {line}; os._exit(worker.main())"
        )
        monkeypatch.setattr(workers, "WORKER_COMMAND", (sys.executable, "-c", script))

    return prepare


def test_values_come_back_as_text_and_typed_embeds():
    source = "{{ [-1.5, true] }}\n{{ table([[1, 2]], 'r') }}\n{{ card('a') }}{{ statblock('Orc') }}"
    text, table, cards, block = runner.fill_template(job(source), Problems()).values
    assert text == "−1,5, ja"
    assert (type(table), table.rows, table.align) == (TableEmbed, [["1", "2"]], "rr")
    assert (type(cards), cards.names, cards.place) == (CardsEmbed, ["a"], Place("rules.md", 3, 1))
    assert (type(block), block.name) == (StatBlockEmbed, "Orc")


@pytest.mark.parametrize(
    ("source", "english", "swedish"),
    [
        ("{{ cots }}", "Did you mean 'costs'?", "Menade du 'costs'?"),
        ("{{ costs['simpel'] }}", "Did you mean 'simple'?", "'simpel' finns inte här"),
        ("{{ cots * 2 }}", "there is no 'cots'", "'cots' finns inte"),
        ("{{ 'a' | uper }}", "Did you mean 'upper'?", "inget filter"),
        ("{{ 1 is evn }}", "Did you mean 'even'?", "inget test"),
        ("{{ “a” }}", "straight quotes", "raka citattecken"),
        ("{{note Some text }}", "'Some' cannot stand here", "'Some' kan inte stå här"),
        ("{{ 1 }", "'}' cannot stand here", "'}' kan inte stå här"),
        ("{{ 1 + }}", "something is missing", "något saknas"),
        ("{{ 1", "ends inside braces", "tar slut inom klamrar"),
        ("{% for a in [] %}", "Add {% endfor %}", "Lägg till {% endfor %}"),
        ("{% if 1 %}{% endfor %}", "Close that with {% endif %}", "med {% endif %} först"),
        ("{% endif %}", "nothing is open", "inget är öppet"),
        ("{% inclde 'a.md' %}", "Did you mean 'include'?", "Menade du 'include'?"),
        ("{% raw %} a", "Add {% endraw %}", "Lägg till {% endraw %}"),
        ("{{ 1 }} {#id}", "has no #}", "saknar sitt #}"),
        ("{{ [1][3] }}", "no item 3", "ingen post 3"),
        ("{{ new_card() }}", "value for: id, title.", "saknar värde för: id, title."),
        ("{{ card(name='a') }}", "card() takes no 'name'", "card() tar inte emot 'name'"),
        ("{{ statblock(1, 2) }}", "too many values", "för många värden"),
        ("{{ 'a' + 1 }}", "Join texts with ~", "Foga ihop texter"),
        ("{{ costs.simple() }}", "not a function", "ingen funktion"),
        ("{{ card }}", "Put ( ) after", "Sätt ( ) efter"),
        ("{% for a in 3 %}{% endfor %}", "a list is needed", "behövs en lista"),
        ("{{ 1 / 0 }}", "divides by zero", "division med noll"),
        ("{{ costs.clear() }}", "'clear' changes a value", "'clear' ändrar ett värde"),
        ("{{ table([[1], []]) }}", "as many cells", "lika många celler"),
        ("{% set a %}{{ card('a') }}{% endset %}{{ a }}", "of its own", "inom egna"),
        ("{% include 'lost.md' %}", "no template 'lost.md'", "ingen mall 'lost.md'"),
    ],
)
def test_common_mistakes_are_worded_in_both_languages(source, english, swedish):
    place, message = Sandbox(job(f"Text.\n{source}")).run().mistake
    assert place == Place("rules.md", 2, 1)
    assert english in message.in_words("en")
    assert swedish in message.in_words("sv")


def test_a_mistake_crosses_from_the_worker_unworded():
    write("\n{{ cots }}", "part.md")
    problem = problem_with("{% include 'part.md' %}")
    fix = Message("common.did_you_mean", guess="costs")
    assert problem.what == Message("templates.unknown_name", name="cots", fix=fix)
    assert (problem.place, problem.source_line) == (Place("part.md", 2, 1), "{{ cots }}")


def test_nested_messages_tuples_and_keywords_survive_json():
    fix = Message("common.choose_from", choices=(key_name("hp"), "hp", 1.5))
    mistake = TemplateMistake(
        Place("a.md", 2, 1), Message("templates.unknown_key", name=7, fix=fix)
    )
    place, message = decode_reply(encode_reply(SandboxReply(mistake=mistake))).mistake
    assert place == Place("a.md", 2, 1)
    assert message.in_words("sv") == "'7' finns inte här. Välj mellan: kp, hp, 1,5."


def test_a_loop_is_stopped_by_the_clock_at_its_line(worker_after):
    worker_after("worker.limits.TEMPLATE_SECONDS = 0.3; worker.SECONDS_OF_GRACE = 60")
    loops = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    problem = problem_with(f"Text.\n{loops}")
    assert (problem.code, problem.place.line) == ("templates.out_of_time", 2)


def test_a_step_that_never_returns_is_stopped_by_the_second_clock(worker_after):
    worker_after(
        "worker.limits.TEMPLATE_SECONDS = worker.SECONDS_OF_GRACE = 0.05; "
        "worker.Sandbox.run = lambda self: sum(range(10**12))"
    )
    assert "stopped after 4 seconds" in problem_with("{{ 1 }}").message


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds the memory")
def test_a_template_that_runs_out_of_memory_is_told_so():
    problem = problem_with("Text.\n{{ 'a' | center(10**9) }}")
    assert (problem.code, problem.place.line) == ("templates.out_of_memory", 2)


def test_memory_that_runs_out_while_replying_is_told_as_such(worker_after):
    worker_after("worker.encode_reply = lambda reply: bytes(2**60)")
    assert problem_with("{{ 1 }}").code == "templates.out_of_memory"


def test_a_worker_that_cannot_be_launched(monkeypatch):
    monkeypatch.setattr(workers, "WORKER_COMMAND", ("./lost-python",))
    assert problem_with("{{ 1 }}").code == "templates.not_started"


def test_a_worker_that_cannot_import_what_it_needs(worker_after):
    worker_after("import lost_package")
    message = problem_with("{{ 1 }}").message
    assert "could not start: ModuleNotFoundError: No module named 'lost_package'" in message


@pytest.mark.parametrize(
    ("death", "words"),
    [
        ("1 / 0", "status 1: ZeroDivisionError: division by zero."),
        ("os._exit(9)", "status 9: it gave no reason."),
        ("os._exit(0)", "status 0: it gave no reason."),
    ],
)
def test_a_worker_that_dies_is_reported_with_its_status_and_last_line(worker_after, death, words):
    worker_after(f"worker.Sandbox.run = lambda self: {death}")
    assert words in problem_with("{{ 1 }}").message


def test_threads_fill_and_parse_templates_side_by_side():
    def heading_and_value(number):
        reply = Sandbox(job(f"## Part\n::: example\n{{{{ {number} * 2 }}}}\n:::")).run()
        nodes = parse_markdown(reply.markdown, Place("rules.md"), Problems())
        return [node.type for node in nodes], reply.values

    with ThreadPoolExecutor(8) as pool:
        results = list(pool.map(heading_and_value, range(32)))
    assert results == [(["heading", "box"], [str(2 * n)]) for n in range(32)]
