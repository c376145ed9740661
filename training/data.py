"""The features that the product's code exported."""

import json
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from paths import WORK


@dataclass(frozen=True)
class Widths:
    shortlist: int
    traits: int
    content: int
    matches: int


@dataclass(frozen=True)
class Batch:
    """Shortlists, padded to one length. `present` marks real controls and `right` the labelled ones."""

    traits: Tensor
    content: Tensor
    matches: Tensor
    request: Tensor
    present: Tensor
    right: Tensor
    operation: Tensor


def _floats(name: str, *shape: int) -> Tensor:
    return torch.from_numpy(np.fromfile(WORK / f"{name}.f32", dtype=np.float32)).view(-1, *shape)


class Examples:
    def __init__(self) -> None:
        index = json.loads((WORK / "examples.json").read_text())
        self.widths = widths = Widths(**index["widths"])
        rows = index["examples"]
        self.splits: list[str] = [row["split"] for row in rows]
        self.sources: list[str] = [row["source"] for row in rows]
        self.tokens = _floats("tokens", widths.shortlist, widths.traits + widths.content + widths.matches)
        self.requests = _floats("requests", widths.content)
        # Runs of neighbouring controls from the training sites' pages.
        self.windows = _floats("windows", widths.shortlist, widths.traits + widths.content)
        self.present = torch.arange(widths.shortlist) < torch.tensor([row["length"] for row in rows])[:, None]
        self.operations = torch.tensor([row["operation"] for row in rows])
        self.right = torch.zeros_like(self.present)
        for at, row in enumerate(rows):
            self.right[at, row["right"]] = True

    def of(self, split: str, experience: bool = True) -> Tensor:
        return torch.tensor(
            [
                at
                for at, source in enumerate(self.sources)
                if self.splits[at] == split and (experience or not source.startswith("practice"))
            ]
        )

    def batch(self, rows: Tensor) -> Batch:
        widths = self.widths
        traits, content, matches = torch.split(self.tokens[rows], [widths.traits, widths.content, widths.matches], 2)
        return Batch(
            traits, content, matches, self.requests[rows], self.present[rows], self.right[rows], self.operations[rows]
        )
