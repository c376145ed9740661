"""Span denoising on pages, and tuning on labelled steps."""

from collections.abc import Callable
from dataclasses import replace

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from data import Batch, Examples
from models import WIDTH, Encoder, Scorer

BATCH = 32
DENOISING_EPOCHS = 6
TUNING_EPOCHS = 6
# In controls. A control is about 8 tokens of HTML, so these match HTML-T5's spans of 8 and 64 tokens.
MEAN_SPANS = (1, 8)
MASKED_SHARE = 0.15
# So often an example's word vectors are hidden, so that the model cannot lean on wording that it has seen.
WORDS_HIDDEN = 0.4


def optimize(model: nn.Module, rows: Tensor, epochs: int, loss_of: Callable[[Tensor], Tensor]) -> None:
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    steps = epochs * -(-len(rows) // BATCH)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, total_steps=steps, pct_start=0.1)
    for epoch in range(epochs):
        losses = []
        for some in torch.split(rows[torch.randperm(len(rows))], BATCH):
            loss = loss_of(some)
            optimizer.zero_grad()
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            losses.append(loss.item())
        print(f"  epoch {epoch + 1}: loss {sum(losses) / len(losses):.3f}", flush=True)


def masked_spans(count: int, length: int) -> Tensor:
    means = torch.tensor(MEAN_SPANS, dtype=torch.float)[torch.randint(len(MEAN_SPANS), (count, 1))]
    starts = torch.rand(count, length) < MASKED_SHARE / means
    positions = torch.arange(length)
    ends = positions + 1 + torch.poisson((means - 1).expand(count, length))
    return positions < torch.where(starts, ends, 0).cummax(1).values


def denoise(encoder: Encoder, examples: Examples) -> None:
    """Restores masked runs of controls, their traits and their names, from the rest of the page."""
    widths = examples.widths
    restorer = nn.Linear(WIDTH, widths.traits + widths.content)

    def loss_of(rows: Tensor) -> Tensor:
        traits, content = torch.split(examples.windows[rows], [widths.traits, widths.content], 2)
        masked = masked_spans(len(rows), widths.shortlist)
        shown = ~masked[..., None]
        controls = encoder.traits(traits * shown) + encoder.content(content * shown)
        states = encoder.encode(controls, torch.zeros(len(rows), widths.content), torch.ones_like(masked))
        guessed_traits, guessed_content = torch.split(restorer(states[masked]), [widths.traits, widths.content], 1)
        names = guessed_content @ content[masked].T
        name_loss = F.cross_entropy(names, torch.arange(len(names)))
        return name_loss + 10 * F.binary_cross_entropy_with_logits(guessed_traits, traits[masked])

    optimize(nn.ModuleList([encoder, restorer]), torch.arange(len(examples.windows)), DENOISING_EPOCHS, loss_of)


def scores_of(outputs: Tensor, batch: Batch) -> Tensor:
    return outputs[..., 0].masked_fill(~batch.present, -1e9)


def tune(model: Scorer, examples: Examples, rows: Tensor) -> None:
    def loss_of(some: Tensor) -> Tensor:
        batch = examples.batch(some)
        shown = torch.rand(len(some), 1) > WORDS_HIDDEN
        outputs = model(replace(batch, content=batch.content * shown[..., None], request=batch.request * shown))
        likelihoods = scores_of(outputs, batch).log_softmax(1)
        # Any one of the labelled controls will do.
        target_loss = -likelihoods.masked_fill(~batch.right, -1e9).logsumexp(1).mean()
        operations = batch.operation[:, None].expand_as(batch.right)[batch.right]
        return target_loss + 0.2 * F.cross_entropy(outputs[..., 1:][batch.right], operations)

    optimize(model, rows[examples.right[rows].any(1)], TUNING_EPOCHS, loss_of)
