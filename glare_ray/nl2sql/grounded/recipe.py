"""The recipe `grounded`: a small model turns a linked question into a program, which code checks and expands."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import islice
from typing import TYPE_CHECKING, Any, Literal

from pydantic import Field

from glare_ray.nl2sql.recipe import Example, Parse, Recipe

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from glare_ray.nl2sql.model.decoding import Decoder
    from glare_ray.nl2sql.vocabulary import Vocabulary


class GroundedRecipe(Recipe):
    """Each option switches one idea off, for the ablations. The first five take effect in training."""

    names: bool = Field(True, description="Replace names by letters")
    grammar: bool = Field(True, description="Train on the wording grammar")
    written: bool = Field(True, description="Train on the freely written examples")
    noise: bool = Field(True, description="Train on typos, dropped words and padding")
    hold_out: tuple[str, ...] = Field((), description="Words of the program language to keep out of training")
    synonyms: bool = Field(True, description="Link everyday synonyms of names")
    spelling: bool = Field(True, description="Repair typos")
    constrain: bool = Field(True, description="Decode under the program grammar")
    checks: bool = Field(True, description="Refuse a program that leaves part of the question out")
    threshold: float | None = Field(None, ge=0, le=1, description="Least probability to answer; default: calibrated")

    def examples(
        self,
        vocabulary: Vocabulary,
        tokenizer: PreTrainedTokenizerBase,
        count: int,
        split: Literal["training", "validation"],
    ) -> list[Example]:
        from glare_ray.nl2sql.grounded.decoding import END, prompt
        from glare_ray.nl2sql.grounded.generation import pairs

        stream = pairs(
            vocabulary, split, **self.model_dump(include={"names", "grammar", "written", "noise", "hold_out"})
        )
        return [Example(prompt(text), f" {program}{END}") for text, program in islice(stream, count)]

    def calibrate(self, decoder: Decoder, vocabulary: Vocabulary) -> dict[str, Any]:
        from glare_ray.nl2sql.grounded.calibration import calibrate, validation_questions

        questions, names = validation_questions()
        parses = self.model_copy(update={"threshold": 0}).parse(decoder, [text for text, _ in questions], names, {})
        return calibrate([sql for _, sql in questions], parses, names)

    def parse(
        self, decoder: Decoder, questions: Sequence[str], vocabulary: Vocabulary, calibration: Mapping[str, Any]
    ) -> list[Parse]:
        from glare_ray.nl2sql.grounded.decoding import decode
        from glare_ray.nl2sql.grounded.linking import linker_for
        from glare_ray.nl2sql.grounded.verdict import verdict

        linker = linker_for(vocabulary, names=self.names, synonyms=self.synonyms, spelling=self.spelling)
        linked = [linker.link(question) for question in questions]
        threshold = calibration.get("threshold", 0) if self.threshold is None else self.threshold
        return [
            verdict(question, draft, linker, vocabulary, threshold=threshold, checks=self.checks)
            for question, draft in zip(linked, decode(decoder, linked, constrain=self.constrain), strict=True)
        ]


RECIPE = GroundedRecipe
