"""Tiny random classifiers with real tokenizers."""

import atexit
import shutil
import tempfile
import zlib
from functools import cache
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq
import pytest

from glare_ray.attribution.loading import Checkpoint
from glare_ray.attribution.words import has_parser
from glare_ray.sweep.inputs import Data, Model

FAMILIES = ["roberta", "bert", "distilbert"]
needs_parser = pytest.mark.skipif(not has_parser(), reason="needs spaCy's en_core_web_sm")

_ENCODER = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "intermediate_size": 32}
_BART = {"d_model": 16, "encoder_layers": 1, "decoder_layers": 1, "encoder_ffn_dim": 32, "decoder_ffn_dim": 32}
_SHAPES = {
    "roberta": ("FacebookAI/roberta-base", _ENCODER | {"max_position_embeddings": 42}),
    "bert": ("google-bert/bert-base-uncased", _ENCODER | {"max_position_embeddings": 40}),
    "distilbert": (
        "distilbert/distilbert-base-uncased-finetuned-sst-2-english",
        {"dim": 16, "n_layers": 2, "n_heads": 2, "hidden_dim": 32, "max_position_embeddings": 40},
    ),
    "electra": ("google-bert/bert-base-uncased", _ENCODER | {"embedding_size": 8}),
    "bart": ("FacebookAI/roberta-base", _BART | {"encoder_attention_heads": 2, "decoder_attention_heads": 2}),
}


@cache
def _root():
    root = tempfile.mkdtemp(prefix="glare-tiny-")
    atexit.register(shutil.rmtree, root, ignore_errors=True)
    return Path(root)


@cache
def _tokenizer(source):
    from transformers import AutoTokenizer

    return AutoTokenizer.from_pretrained(source)


@cache
def folder(family="roberta", labels=1):
    """Weights come from NumPy and each weight's name, so golden values outlast changes to transformers' init."""
    import torch
    from transformers import AutoConfig, AutoModelForSequenceClassification

    source, shape = _SHAPES[family]
    tokenizer = _tokenizer(source)
    config = AutoConfig.for_model(
        family, vocab_size=len(tokenizer), pad_token_id=tokenizer.pad_token_id, num_labels=labels, **shape
    )
    model = AutoModelForSequenceClassification.from_config(config)
    for name, weight in model.named_parameters():
        noise = np.random.RandomState(zlib.crc32(name.encode())).normal(0, 0.3, weight.shape)
        weight.data = torch.tensor(noise + (weight.ndim == 1 and name.endswith("weight")), dtype=torch.float32)
    path = _root() / f"{family}-{labels}"
    model.save_pretrained(path)
    tokenizer.save_pretrained(path)
    return path


@cache
def classifier(family="roberta", labels=1):
    from glare_ray.attribution.classifier import Classifier

    return Classifier(Checkpoint(str(folder(family, labels))))


def model(family="roberta", labels=1):
    return Model(name=family, source=str(folder(family, labels)), digest=f"{family}-{labels}")


def data(path, content, **layout):
    path.write_text(content, encoding="utf-8")
    return Data(name=path.name, path=path, layout=layout)


def report(definitions, trials):
    """The report's tables, by name, over trials given as {stage name: upstream}."""
    import json

    import duckdb

    from glare_ray.report.compute import compute_tables
    from glare_ray.report.definitions import definition_files, load
    from glare_ray.shipped import SHIPPED

    rows, parts = [], {}
    for stage, trial in trials.items():
        params = {
            key: value["name"] if isinstance(value, dict) and "name" in value else value
            for key, value in trial.params.items()
        }
        columns = {key: str(params.get(key)) for key in ("model", "texts", "method", "baseline", "steps", "goal")}
        rows.append({"trial": stage, "stage": stage, "task": trial.task, "params": json.dumps(params), **columns})
        for path in trial.folder.glob("tables/*"):
            found = pq.read_table(path)
            parts.setdefault(path.name, []).append(found.append_column("trial", pa.repeat(stage, len(found))))
    connection = duckdb.connect()
    for name, table in {
        "trials": pa.Table.from_pylist(rows),
        **{k: pa.concat_tables(v) for k, v in parts.items()},
    }.items():
        connection.from_arrow(table).create(name)
    tables = compute_tables(connection, map(load, definition_files([SHIPPED / "reports/definitions"], [definitions])))
    assert not [table.error for table in tables if table.error]
    return {table.name: table.rows for table in tables}
