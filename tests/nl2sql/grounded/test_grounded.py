"""All of the recipe but the model's skill: linking, the program language, constrained decoding and refusals."""

from contextlib import closing
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from glare_ray.nl2sql.grounded.calibration import choose_threshold, validation_questions
from glare_ray.nl2sql.grounded.decoding import END, Draft, GrammarConstraint, decode
from glare_ray.nl2sql.grounded.expansion import expand
from glare_ray.nl2sql.grounded.generation import composed, encode, pairs, published
from glare_ray.nl2sql.grounded.linking import Linker
from glare_ray.nl2sql.grounded.phrases import rules
from glare_ray.nl2sql.grounded.program import grammar, read
from glare_ray.nl2sql.grounded.verdict import verdict
from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.model.decoding import Decoder
from glare_ray.nl2sql.model.loading import Base, load_for_decoding, load_tokenizer
from glare_ray.nl2sql.questions.sets import out_of_distribution
from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.scoring import Scorer
from glare_ray.nl2sql.vocabulary import Vocabulary, read_vocabulary
from glare_ray.nl2sql.witnesses import witness
from glare_ray.sweep.catalog import Catalog
from glare_ray.tables import read_table
from tests.nl2sql.tiny import VOCABULARY

LINKER = Linker(VOCABULARY.classes, VOCABULARY.objects, {"basin thing": "sink"})


@pytest.mark.parametrize(
    ("said", "name"),
    [
        ("coffee tables", "coffee_table"),
        ("Coffee_Table", "coffee_table"),
        ("cofee table", "coffee_table"),
        ("couches", "sofa"),
        ("basin thing", "sink"),
    ],
)
def test_names_become_letters_however_they_are_typed(said, name):
    linked = LINKER.link(f"How many livingroom pics have {said}?")
    assert (linked.text, linked.classes, linked.objects) == (
        "how many A images have X",
        {"A": "living_room"},
        {"X": name},
    )


def test_ordinary_words_are_not_repaired_into_a_longer_name():
    linker = Linker(["office", "home_office", "dining_room"], ["lamp", "wall_lamp", "case"])
    linked = linker.link("Will lamp be in some office or dinning room, or is it the case that it won't?")
    assert (linked.classes, linked.objects) == ({"A": "office", "B": "dining_room"}, {"X": "lamp"})


@pytest.mark.parametrize(("said", "share"), [("a hundred percent", 1), ("half a percent", 0.005), ("half", 0.5)])
def test_shares_in_words(said, share):
    linked = LINKER.link(f"Which objects are in {said} of the bedless bedrooms?")
    assert (linked.text, linked.numbers["P"].value) == ("which objects is in P of X less A", share)


def test_programs_of_the_24_types_mean_what_their_sql_means(database):
    vocabulary, rng, types = Vocabulary.of(database), Random(0), set()
    linker = Linker(vocabulary.classes, vocabulary.objects)
    with closing(Scorer(database)) as scorer:
        for sample in (published(vocabulary, rng) for _ in range(250)):
            linked = linker.link(sample.text)
            sql, _ = expand(read(encode(sample.program, linked), linked.symbols), linked)
            assert scorer.score(sample.sql, Parse(sql=sql)).strict, (sample, sql)
            types.add(sample.type)
    assert len(types) == 24


def test_what_training_teaches_is_within_the_grammar_and_runs(database, tiny):
    vocabulary, rng, ran = Vocabulary.of(database), Random(0), 0
    linker, tokenizer = Linker(vocabulary.classes, vocabulary.objects), load_tokenizer(Base(source=tiny()))
    for sample in filter(None, (composed(vocabulary, rng) for _ in range(500))):
        linked = linker.link(sample.text)
        if linked.problem or not (program := encode(sample.program, linked)):
            continue
        constraint = GrammarConstraint(tokenizer, grammar(linked.symbols))
        for token in tokenizer.encode(f" {program}{END}", add_special_tokens=False):
            assert constraint.allowed()[token], (sample, program)
            constraint.advance(token)
        parse = verdict(linked, Draft(program, 1), linker, vocabulary, threshold=0, checks=False)
        ran += bool(parse.sql and run_query(database, parse.sql).columns)
    assert ran > 300


def test_a_held_out_word_is_never_trained_on():
    def words(**options):
        stream = pairs(VOCABULARY, "training", **options)
        return {word for _, program in islice(stream, 300) for word in program.split()}

    assert "need" in words()
    assert "need" not in words(hold_out=("need",))


def test_even_a_random_model_writes_only_programs(tiny):
    base = Base(source=tiny(), quantize=False)
    questions = [LINKER.link(text) for text in ("How many bedrooms have a lamp?", "top 3 objects", "hello")]
    drafts = decode(Decoder(load_for_decoding(base, None, "cpu"), load_tokenizer(base)), questions, constrain=True)
    written = [(draft, linked) for draft, linked in zip(drafts, questions, strict=True) if draft.program]
    assert written
    assert all(read(draft.program, linked.symbols).head for draft, linked in written)


@pytest.mark.parametrize(
    ("question", "program", "probability", "reason"),
    [
        ("How many bedrooms have a lamp?", "count A X", 0.9, ""),
        ("How many bedrooms have a lamp?", "count A X", 0.4, "only 40%"),
        ("How many bedrooms have a lamp?", "count A", 0.9, "'lamp' has no place in it"),
        ("How many bedrooms have no lamp?", "count A X", 0.9, "leaves out"),
        ("How many bedrooms have a giraffe?", "count A", 0.9, "No class or object is called 'giraffe'. Nearest names"),
        ("When you have a moment, how many bedrooms have a lamp?", "count A X", 0.9, ""),
        ("In aquariums, how often is a lamp used?", "percent | X", 0.9, "No class or object is called 'aquariums'"),
        ("How many bedrooms never lack a lamp?", "count A X", 0.9, ""),
        ("Is it true that no bedroom has a lamp?", "any A X", 0.9, "a claim that there are none"),
        ("Give the running total of the bedroom objects.", "objects A top", 0.9, "cannot write such a query"),
        ("How many bedrooms are misclassified?", "count A wrong", 0.9, "no true classes"),
    ],
)
def test_refusals_give_their_reason(question, program, probability, reason):
    parse = verdict(LINKER.link(question), Draft(program, probability), LINKER, VOCABULARY, threshold=0.5, checks=True)
    assert parse.refused == bool(reason)
    assert reason in parse.reason


def test_calibration_questions_run_and_the_threshold_bounds_wrong_answers():
    questions, vocabulary = validation_questions()
    with witness(vocabulary, 0) as database:
        assert all(run_query(database, sql).columns for _, sql in questions if sql)
    answers = [(0.99, True), (0.72, False), (0.62, False), (0.5, True)]
    assert [choose_threshold(answers, count) for count in (4, 40, 400)] == [0.75, 0.65, 0.5]


def test_no_written_example_reads_as_a_test_question(glare_data):
    data = Catalog(Path.cwd()).data
    vocabulary = read_vocabulary(data("ade20k-explanations").path, {})
    with witness(vocabulary, 0) as database:
        tests = [question.text for question in out_of_distribution(database)]
    tests += read_table(data("free-questions").path, ["question"])["question"].to_pylist()
    names = {"class": "bedroom kitchen bathroom", "object": "lamp sofa towel mirror", "number": "7 9", "share": "3% 6%"}
    slots = {f"{kind}{at}": name for kind, some in names.items() for at, name in enumerate(some.split())}
    examples = [line.partition("=>")[0].format(**slots) for line in rules()["written"]]
    linker = Linker(vocabulary.classes, vocabulary.objects)
    assert {linker.link(text).text for text in tests}.isdisjoint(linker.link(text).text for text in examples)
