"""The validation score, by which parsers of any recipe can be compared."""

from contextlib import closing
from random import Random

from glare_ray.nl2sql.questions.perturbations import MEANING_KEPT, perturb
from glare_ray.nl2sql.questions.templates import VALIDATION_SEED, generate
from glare_ray.nl2sql.recipe import Parser
from glare_ray.nl2sql.scoring import Scorer
from glare_ray.nl2sql.vocabulary import Vocabulary
from glare_ray.nl2sql.witnesses import witness


def validation_score(parser: Parser, vocabulary: Vocabulary, count: int) -> float:
    """Strict match, from 0 to 100, on validation questions of the 24 types. Every second one is perturbed."""
    rng = Random(VALIDATION_SEED)
    questions = generate(vocabulary, count, "validation")
    texts = [
        perturb(question.text, rng.choice(MEANING_KEPT), rng) if index % 2 else question.text
        for index, question in enumerate(questions)
    ]
    parses = parser.parse(texts, vocabulary)
    with witness(vocabulary, VALIDATION_SEED) as database, closing(Scorer(database)) as scorer:
        right = sum(scorer.score(question.sql, parse).strict for question, parse in zip(questions, parses, strict=True))
    return 100 * right / count
