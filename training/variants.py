"""Trains each variant, and writes its outputs on the unseen sites. Usage: variants.py [NAME...]"""

import sys
from dataclasses import dataclass

import torch
from torch import Tensor

from data import Examples, Widths
from fitting import denoise, scores_of, tune
from models import Encoder, FeatureModel, Scorer
from paths import WORK


@dataclass(frozen=True)
class Variant:
    encodes: bool = True
    attends: bool = True
    denoises: bool = True
    experience: bool = True

    def untrained(self, widths: Widths) -> Scorer:
        return Encoder(widths, self.attends) if self.encodes else FeatureModel(widths)


VARIANTS = {
    "encoder": Variant(),
    "feature-model": Variant(encodes=False, denoises=False),
    "without-denoising": Variant(denoises=False),
    # With no view of its neighbours, a masked control cannot be restored.
    "without-attention": Variant(attends=False, denoises=False),
    "without-experience": Variant(experience=False),
}


def outputs_on(model: Scorer, examples: Examples, rows: Tensor) -> Tensor:
    with torch.inference_mode():
        return torch.cat([model(examples.batch(some)) for some in torch.split(rows, 256)])


def validation_scores(model: Scorer, examples: Examples) -> dict[str, float]:
    """For each source, how often a right control comes first."""
    rows = examples.of("validation")
    batch = examples.batch(rows)
    hits = batch.right.gather(1, scores_of(outputs_on(model, examples, rows), batch).argmax(1, keepdim=True))
    sources = [examples.sources[row] for row in rows.tolist()]
    return {
        source: hits[torch.tensor([each == source for each in sources])].float().mean().item()
        for source in sorted(set(sources))
    }


def train(name: str, examples: Examples) -> None:
    print(name, flush=True)
    variant = VARIANTS[name]
    torch.manual_seed(1)
    model = variant.untrained(examples.widths)
    if variant.denoises and isinstance(model, Encoder):
        denoise(model, examples)
    tune(model, examples, examples.of("train", variant.experience))
    scores = validation_scores(model, examples)
    mean = sum(scores.values()) / len(scores)
    print(f"  validation {mean:.1%}:", ", ".join(f"{source} {score:.1%}" for source, score in scores.items()))
    folder = WORK / "variants" / name
    folder.mkdir(parents=True, exist_ok=True)
    torch.save(model.state_dict(), folder / "weights.pt")
    (folder / "test.f32").write_bytes(outputs_on(model, examples, examples.of("test")).numpy().tobytes())


if __name__ == "__main__":
    loaded = Examples()
    for wanted in sys.argv[1:] or VARIANTS:
        train(wanted, loaded)
