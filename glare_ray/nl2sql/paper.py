"""The recipe of the paper: a prompt with the schema and name lists, free decoding, and SQL between two markers."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from glare_ray.nl2sql.questions.templates import generate
from glare_ray.nl2sql.recipe import Example, Parse, Recipe
from glare_ray.nl2sql.vocabulary import Vocabulary

if TYPE_CHECKING:
    from transformers import PreTrainedTokenizerBase

    from glare_ray.nl2sql.model.decoding import Completion, Decoder

START, END = "SQL_START", "SQL_END"
MAX_TOKENS = 160
_QUESTION = "\x00"
_SCHEMA = f"""Answer with one DuckDB query between {START} and {END}.
images(image_id, class, confidence, objects): one row per image; objects is a list
uses(image_id, class, confidence, object): one row per image and object
has(objects, name) tests a list; pct(condition) is the percentage of rows that meet it"""


class PaperRecipe(Recipe):
    name_lists: bool = True
    """List the database's classes and objects in the prompt, as the paper does."""

    def system_prompt(self, vocabulary: Vocabulary) -> str:
        if not self.name_lists:
            return _SCHEMA
        return f"{_SCHEMA}\nClasses: {' '.join(vocabulary.classes)}\nObjects: {' '.join(vocabulary.objects)}"

    def prompts(
        self, questions: Sequence[str], vocabulary: Vocabulary, tokenizer: PreTrainedTokenizerBase
    ) -> list[str]:
        before, after = _chat(tokenizer, self.system_prompt(vocabulary)).rsplit(_QUESTION, 1)
        return [before + question.strip() + after for question in questions]

    def examples(
        self,
        vocabulary: Vocabulary,
        tokenizer: PreTrainedTokenizerBase,
        count: int,
        split: Literal["training", "validation"],
    ) -> list[Example]:
        pairs = generate(vocabulary, count, split)
        prompts = self.prompts([pair.text for pair in pairs], vocabulary, tokenizer)
        return [Example(prompt, f"{START}\n{pair.sql}\n{END}") for prompt, pair in zip(prompts, pairs, strict=True)]

    def parse(
        self, decoder: Decoder, questions: Sequence[str], vocabulary: Vocabulary, calibration: Mapping[str, Any]
    ) -> list[Parse]:
        prompts = self.prompts(questions, vocabulary, decoder.tokenizer)
        return [_unfence(completion) for completion in decoder.complete(prompts, stop=END, max_tokens=MAX_TOKENS)]


def _chat(tokenizer: PreTrainedTokenizerBase, system: str) -> str:
    from jinja2 import TemplateError

    def render(*messages: tuple[str, str]) -> str:
        chat = [{"role": role, "content": content} for role, content in messages]
        return str(tokenizer.apply_chat_template(chat, tokenize=False, add_generation_prompt=True))

    if tokenizer.chat_template is None:
        return f"{tokenizer.bos_token or ''}{system}\nQuestion: {_QUESTION}\n"
    try:
        return render(("system", system), ("user", _QUESTION))
    except TemplateError:  # Gemma 2 has no system role.
        return render(("user", f"{system}\n\n{_QUESTION}"))


def _unfence(completion: Completion) -> Parse:
    sql, closed, _ = completion.text.partition(START)[2].partition(END)
    if not closed:
        return Parse(sql=None, reason=f"The model wrote no query between {START} and {END}.", output=completion.text)
    return Parse(sql=sql.strip(), output=completion.text, confidence=math.exp(sum(completion.logprobs)))


RECIPE = PaperRecipe
