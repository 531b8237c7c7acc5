"""Read a tokenizer, a configuration or a sequence classifier, and say plainly when that fails."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from glare_ray.errors import UserError, nearest


@dataclass(frozen=True)
class Checkpoint:
    source: str
    """A hub id or a folder."""
    revision: str | None = None
    digest: str = ""
    """Tells apart, in caches, two contents of one folder."""


def _read(kind: str, checkpoint: Checkpoint, **options: Any) -> Any:
    import transformers
    from safetensors import SafetensorError

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return getattr(transformers, kind).from_pretrained(checkpoint.source, revision=checkpoint.revision, **options)
    except (OSError, ValueError, SafetensorError) as error:
        cause = str(error).strip().splitlines()[0]
        raise UserError(f"Cannot load '{checkpoint.source}' as a text classifier: {cause}") from error


def load_config(checkpoint: Checkpoint) -> Any:
    return _read("AutoConfig", checkpoint)


def load_network(checkpoint: Checkpoint, **options: Any) -> tuple[Any, set[str]]:
    """The model, and the names of the weights that the checkpoint lacks."""
    model, report = _read("AutoModelForSequenceClassification", checkpoint, output_loading_info=True, **options)
    return model, set(report["missing_keys"])


def target_index(config: Any, target: str | int | None) -> int:
    """A label's number, from its name or number. The default is the last label."""
    numbers = {str(number): number for number in range(config.num_labels)}
    names = {name: number for number, name in config.id2label.items()}
    if target is None:
        return config.num_labels - 1
    known = numbers if isinstance(target, int) else numbers | names
    if str(target) not in known:
        raise UserError(f"The model has no label '{target}'. {nearest(str(target), names)}")
    return known[str(target)]


@dataclass(frozen=True)
class Encoding:
    ids: list[int]
    content: list[int]
    """Positions of the text's own tokens, as opposed to the special ones around them."""
    offsets: list[tuple[int, int]]
    """Characters of each of the text's own tokens."""


class Tokenizer:
    """The model's tokenizer. It never truncates, and reads a literal `<mask>` or `[SEP]` as ordinary text."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        config = load_config(checkpoint)
        self.backend = _read("AutoTokenizer", checkpoint)
        if not self.backend.is_fast:
            raise UserError(
                f"The tokenizer of '{checkpoint.source}' gives no character offsets; it must be a fast one."
            )
        positions = getattr(config, "max_position_embeddings", None) or 512
        if "roberta" in config.model_type or config.model_type in ("camembert", "mpnet", "longformer"):
            positions -= config.pad_token_id + 1  # these number their positions from after the padding id
        self.limit: int = min(positions, self.backend.model_max_length)
        """Most tokens in one input, special ones included."""

    def encode(self, text: str) -> Encoding:
        encoded = self.backend(text, return_offsets_mapping=True, split_special_tokens=True, verbose=False)
        content = [position for position, sequence in enumerate(encoded.sequence_ids()) if sequence is not None]
        return Encoding(encoded["input_ids"], content, [tuple(encoded["offset_mapping"][i]) for i in content])


load_tokenizer = lru_cache(maxsize=4)(Tokenizer)
