"""Hugging Face models: which commit an id means, and getting its files before any trial starts."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote

from glare_ray.errors import UserError
from glare_ray.store.files import read_json, write_json
from glare_ray.store.store import Store
from glare_ray.sweep.inputs import Model

_COMMIT = re.compile(r"[0-9a-f]{40}")
_SMALL_FILES = ["*.json", "*.txt", "*.model", "*.jinja"]


def commit_of(hub_id: str, revision: str | None, store: Store | None) -> str | None:
    """Asked once per store, so that a model that moves on the hub does not split a sweep. None when unreachable."""
    if revision and _COMMIT.fullmatch(revision):
        return revision
    memo = store.root / "models" / quote(f"{hub_id}@{revision or 'main'}", safe="@") if store else None
    if memo and (known := read_json(memo)):
        return str(known)
    from huggingface_hub import model_info, try_to_load_from_cache

    try:
        commit = model_info(hub_id, revision=revision, timeout=20).sha
    except Exception:  # Offline, gated or unknown, in the words of whichever HTTP client the hub library uses.
        cached = try_to_load_from_cache(hub_id, "config.json", revision=revision)
        commit = Path(cached).parent.name if isinstance(cached, str) else None
    if memo and commit:
        write_json(memo, commit)
    return commit


def check_access(model: Model) -> str:
    """Says where the model will come from, without downloading it."""
    if _is_here(model):
        return "on this machine"
    with _hub_errors(model):
        from huggingface_hub import get_hf_file_metadata, hf_hub_url

        get_hf_file_metadata(hf_hub_url(model.source, "config.json", revision=model.revision))
    return "can be downloaded"


def fetch(model: Model) -> None:
    """Downloads a hub model's files unless they are here, so that workers neither race nor need a network."""
    if _is_here(model):
        return
    with _hub_errors(model):
        from huggingface_hub import list_repo_files, snapshot_download

        files = list_repo_files(model.source, revision=model.revision)
        weights = "*.safetensors" if any(name.endswith(".safetensors") for name in files) else "pytorch_model*.bin"
        snapshot_download(
            model.source, revision=model.revision, allow_patterns=[*_SMALL_FILES, weights], ignore_patterns=["*/*"]
        )


@contextmanager
def _hub_errors(model: Model) -> Iterator[None]:
    from huggingface_hub import get_token

    access = f"Accept its licence at https://huggingface.co/{model.source}, then run `hf auth login` or set HF_TOKEN."
    if model.gated and not get_token():
        raise UserError(f"The model '{model.name}' is gated and there is no Hugging Face token. {access}")
    try:
        yield
    except Exception as error:
        advice = access if model.gated else "Check the id and the network, or name a folder that holds the model."
        reason = str(error).strip().partition("\n")[0]
        raise UserError(f"Cannot download '{model.source}': {reason} {advice}") from None


def _is_here(model: Model) -> bool:
    if Path(model.source).is_absolute():
        return True
    from huggingface_hub import try_to_load_from_cache

    config = try_to_load_from_cache(model.source, "config.json", revision=model.revision)
    if not model.revision or not isinstance(config, str):
        return False
    folder = Path(config).parent
    index = read_json(folder / "model.safetensors.index.json")
    if index:
        weights = all((folder / name).exists() for name in set(index["weight_map"].values()))
    else:
        weights = (folder / "model.safetensors").exists() or (folder / "pytorch_model.bin").exists()
    return weights and any(next(folder.glob(name), None) for name in ("tokenizer.*", "vocab.*", "preprocessor*"))
