"""All of the recipe but the model's skill: linking, the program language, constrained decoding and refusals."""

from contextlib import closing
from itertools import islice
from random import Random

import pytest

from glare_ray.nl2sql.grounded.calibration import choose_threshold, validation_questions
from glare_ray.nl2sql.grounded.decoding import END, Draft, GrammarConstraint, decode
from glare_ray.nl2sql.grounded.expansion import expand
from glare_ray.nl2sql.grounded.generation import composed, encode, pairs, published
from glare_ray.nl2sql.grounded.linking import Linker
from glare_ray.nl2sql.grounded.program import grammar, read
from glare_ray.nl2sql.grounded.verdict import verdict
from glare_ray.nl2sql.guard import run_query
from glare_ray.nl2sql.model.decoding import Decoder
from glare_ray.nl2sql.model.loading import Base, load_for_decoding, load_tokenizer
from glare_ray.nl2sql.recipe import Parse
from glare_ray.nl2sql.scoring import Scorer
from glare_ray.nl2sql.vocabulary import Vocabulary
from glare_ray.nl2sql.witnesses import witness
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
        ("How many bedrooms are misclassified?", "count A wrong", 0.9, "no true classes"),
    ],
)
def test_refusals_give_their_reason(question, program, probability, reason):
    parse = verdict(LINKER.link(question), Draft(program, probability), LINKER, VOCABULARY, threshold=0.5, checks=True)
    assert parse.refused == bool(reason)
    assert reason in parse.reason


def test_calibration_questions_run_and_the_threshold_trades_right_against_wrong():
    questions, vocabulary = validation_questions()
    with witness(vocabulary, 0) as database:
        assert all(run_query(database, sql).columns for _, sql in questions if sql)
    assert choose_threshold([(0.99, True), (0.72, True), (0.6, False), (0.5, True)]) == 0.7
