"""A small language model may reword an answer. What it writes is used only if it states the same facts."""

import re
from collections.abc import Iterable

_REQUEST = "Rewrite this in plainer English. Keep every name and number, in the same order, and add nothing.\n\n{}"
_EXAMPLES = {
    "In the explanations found, 40% of the 250 harbour images use boat (100 images).": (
        "In the explanations found, 40% of the 250 harbour images rely on a boat, which is 100 images."
    ),
    "In the explanations found for the 80 farm images, the objects by number of images, highest first, are: "
    "barn (60, 75%) and hay bale (20, 25%).": (
        "In the explanations found for the 80 farm images, the highest is barn (60 images, 75%), "
        "followed by hay bale (20 images, 25%)."
    ),
}
_TOKEN = re.compile(r"-?\d[\d,]*(?<!,)(?:\.\d+)?%?|[^\W\d_]+|[^\w\s.,:;()]")
_SAME_AS = {"rely": "use", "relies": "use", "uses": "use", "top": "highest", "require": "need", "average": "mean"}
_FILLERS = frozenset(
    "a an the is are in for on by of which that there this these it its they then followed next and first "  # noqa: SIM905
    "image images object objects number".split()
)
"""Words that a rewording may add or drop. Every other word is a fact."""


def facts(sentence: str, names: Iterable[str] = ()) -> list[str]:
    """Its numbers, names, negations and other words of substance, in order."""
    fillers = _FILLERS - {word for name in names for word in _TOKEN.findall(name.casefold())} | {"of"}
    return [_SAME_AS.get(word, word) for word in _TOKEN.findall(sentence.casefold()) if word not in fillers]


def is_faithful(reworded: str, plain: str, names: Iterable[str] = ()) -> bool:
    """Comparing in order also catches a right number beside the wrong name. `plain` is built from the rows."""
    names = list(names)
    return facts(reworded, names) == facts(plain, names)


class Reworder:
    def __init__(self, source: str, revision: str | None = None, device: str = "cpu") -> None:
        from glare_ray.nl2sql.model.decoding import Decoder
        from glare_ray.nl2sql.model.loading import Base, load_for_decoding, load_tokenizer

        base = Base(source=source, revision=revision, quantize=False)
        self._decoder = Decoder(load_for_decoding(base, None, device), load_tokenizer(base))

    def __call__(self, plain: str) -> str:
        """What the model writes, unchecked."""
        turns = []
        for before, after in _EXAMPLES.items():
            turns += [{"role": "user", "content": _REQUEST.format(before)}, {"role": "assistant", "content": after}]
        turns.append({"role": "user", "content": _REQUEST.format(plain.replace("_", " "))})
        tokenizer = self._decoder.tokenizer
        prompt = tokenizer.apply_chat_template(turns, tokenize=False, add_generation_prompt=True)
        [written] = self._decoder.complete([str(prompt)], stop="\n", max_tokens=len(tokenizer.encode(plain)) + 30)
        return written.text.strip()
