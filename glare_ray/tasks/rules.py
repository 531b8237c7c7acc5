"""Gives each class a short monotone DNF, and counts what each rule matches among held-out images."""

from __future__ import annotations

from typing import ClassVar

from pydantic import Field

from glare_ray.sweep.inputs import Data, Params
from glare_ray.sweep.task import Context, Tables, Task


class RulesParams(Params):
    explanations: Data = Field(description="An explanations file or database")
    contents: Data | None = Field(None, description="Each image's objects; by default from its mask or explanations")
    names: Data | None = Field(None, description="What the numbers in `contents` and in masks stand for")
    max_rules: int = Field(5, ge=1, le=100, description="For each class")
    held_out: float = Field(0.25, gt=0, lt=1, description="The share of images that only test the rules")
    pictures: int = Field(3, ge=0, le=20, description="Example pictures for each rule, where images and masks exist")
    seed: int = 0


class ClassRules(Task[RulesParams]):
    params = RulesParams
    tables: ClassVar = {"rules": ("class", "rank"), "rule_examples": ("class", "rank", "example")}

    def run(self, params: RulesParams, context: Context) -> Tables:
        from glare_ray.explanations.contents import image_contents
        from glare_ray.explanations.database import open_database
        from glare_ray.explanations.names import read_names
        from glare_ray.explanations.rule_tables import rule_tables

        names = read_names(params.names.path) if params.names else {}
        with open_database(params.explanations.path, layout=params.explanations.layout, mask_names=names) as database:
            path, layout = (params.contents.path, params.contents.layout) if params.contents else (None, None)
            judged_by, contents = image_contents(database, path, layout)
            return rule_tables(
                database,
                contents,
                judged_by,
                context.files,
                max_rules=params.max_rules,
                held_out=params.held_out,
                pictures=params.pictures,
                seed=params.seed,
            )
