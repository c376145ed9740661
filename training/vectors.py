"""Distils all-MiniLM-L6-v2 into one short vector for each word or set phrase."""

import json
from typing import TypedDict

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import AutoModel, AutoTokenizer

from paths import SHIPPED, WORK

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
WIDTH = 96
# The cosines that synonyms must reach, and that terms of different meanings must stay under.
TOGETHER = 0.93
APART = 0.55


class Meaning(TypedDict):
    english: list[str]
    all: list[str]


def teacher_vectors(wanted: list[str]) -> dict[str, Tensor]:
    """The teacher's embedding of each English word that it knows whole, and of each wanted term."""
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    model = AutoModel.from_pretrained(TEACHER).eval()
    words = [word for word in tokenizer.get_vocab() if word.isascii() and word.isalpha() and len(word) > 1]
    terms = sorted({*words, *wanted}, key=lambda term: (len(tokenizer.tokenize(term)), term))
    vectors = []
    with torch.inference_mode():
        for start in range(0, len(terms), 256):
            batch = tokenizer(terms[start : start + 256], padding=True, return_tensors="pt")
            states = model(**batch).last_hidden_state * batch["attention_mask"][..., None]
            vectors.append(F.normalize(states.sum(1), dim=1))
    return dict(zip(terms, torch.cat(vectors)))


def shortened(vectors: Tensor) -> Tensor:
    centred = vectors - vectors.mean(0)
    axes = torch.linalg.eigh(centred.T @ centred).eigenvectors.flip(1)[:, :WIDTH]
    return F.normalize(centred @ axes, dim=1)


def counter_fitted(known: dict[str, Tensor], meanings: list[Meaning]) -> dict[str, Tensor]:
    """Pulls synonyms together and pushes other meanings away: the teacher puts "sign in" next to "sign out"."""
    terms = sorted({term for meaning in meanings for term in meaning["all"]})
    member = torch.tensor([[term in meaning["all"] for meaning in meanings] for term in terms]).float()
    centres = torch.stack([sum((known[t] for t in m["english"] if t in known), torch.zeros(WIDTH)) for m in meanings])
    start = F.normalize(member @ F.normalize(centres, dim=1), dim=1)
    for at, term in enumerate(terms):
        if term in known:
            start[at] = F.normalize(start[at] + 0.5 * known[term], dim=0)
    same = (member @ member.T) > 0
    vectors = start.clone().requires_grad_()
    optimizer = torch.optim.Adam([vectors], lr=0.01)
    for _ in range(80):
        unit = F.normalize(vectors, dim=1)
        cosines = unit @ unit.T
        strain = torch.where(same, F.relu(TOGETHER - cosines), F.relu(cosines - APART))
        loss = strain.square().sum() + (1 - (unit * start).sum(1)).sum() * 0.5
        optimizer.zero_grad()
        torch.autograd.backward(loss)
        optimizer.step()
    return dict(zip(terms, F.normalize(vectors.detach(), dim=1)))


def write_vectors() -> None:
    meanings: list[Meaning] = json.loads((WORK / "meanings.json").read_text())
    phrases = [term for meaning in meanings for term in meaning["english"] if term.replace(" ", "").isalpha()]
    taught = teacher_vectors(phrases + json.loads((WORK / "words.json").read_text()))
    known = dict(zip(taught, shortened(torch.stack(list(taught.values())))))
    listed = counter_fitted(known, meanings)
    others = sorted(known.keys() - listed.keys())
    table = torch.stack([*listed.values(), *(known[term] for term in others)])
    # Only directions matter, so each row uses the whole range of a byte.
    table = (table / table.abs().amax(1, keepdim=True) * 127).round().to(torch.int8)
    SHIPPED.mkdir(exist_ok=True)
    (SHIPPED / "terms.txt").write_text("\n".join([*listed, "", *others]), encoding="utf-8")
    (SHIPPED / "vectors.bin").write_bytes(table.numpy().tobytes())


if __name__ == "__main__":
    write_vectors()
