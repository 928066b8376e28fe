"""The training loop that every network shares. It resumes from its checkpoint."""

import hashlib
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from tqdm import tqdm

from ..batches import Batching, Ids, by_length, padded
from .loss import Loss

CHECKPOINT_SECONDS = 90
SORTED_TOGETHER = 4096  # texts; more would pad less, but mix the run's order more


def fingerprint(*parts: Any) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part.tobytes() if isinstance(part, np.ndarray) else repr(part).encode())
    return digest.hexdigest()[:12]


def learn(
    network: nn.Module,
    groups: list[dict[str, Any]],
    loss: Loss,
    inputs: Sequence[Sequence[Ids]],
    targets: np.ndarray,
    order: np.ndarray,
    budget: int,
    random: np.random.Generator,
    name: Path,
) -> Path:
    """Trains on the rows in `order`, in batches of `budget` tokens, and returns its checkpoint.

    That is named after all that the result depends on. So a changed run never resumes another's, and a change to a
    later stage keeps the earlier ones.
    """
    batches = _plan_batches(order, [len(row[0]) for row in inputs], budget, random)
    device = next(network.parameters()).device
    # Every text counts the same, whether its batch holds few long texts or many short.
    usual_size = float(np.mean([len(batch) for batch in batches]))

    def step_loss(step: int) -> Tensor:
        rows = batches[step]
        arrays = padded([inputs[row] for row in rows])
        with torch.autocast(device.type, torch.bfloat16, enabled=device.type == "cuda"):
            outputs = network(*(torch.from_numpy(array).to(device) for array in arrays))
        return loss(outputs.float(), torch.from_numpy(targets[rows]).to(device)).sum() / usual_size

    start = [weight.cpu().numpy() for weight in network.state_dict().values()]
    rates = [(len(group["params"]), group["lr"]) for group in groups]
    seen = fingerprint(*start, rates, loss, budget, [inputs[row] for row in order], targets[order])
    checkpoint = name.with_name(f"{name.name}-{seen}.pt")
    fit(network, groups, step_loss, len(batches), checkpoint)
    return checkpoint


def _plan_batches(
    order: np.ndarray, lengths: Sequence[int], budget: int, random: np.random.Generator
) -> list[np.ndarray]:
    """Row numbers for each step, in about the given order."""
    batches = []
    for start in range(0, len(order), SORTED_TOGETHER):
        rows = order[start : start + SORTED_TOGETHER]
        near = [rows[batch] for batch in by_length([lengths[row] for row in rows], Batching(budget))]
        batches += [near[position] for position in random.permutation(len(near))]
    return batches


def fit(
    network: nn.Module, groups: list[dict[str, Any]], step_loss: Callable[[int], Tensor], steps: int, checkpoint: Path
) -> None:
    """AdamW with 6% warm-up and linear decay. `groups` are the parameters to train, with their learning rates."""
    optimizer = torch.optim.AdamW(groups, weight_decay=0.01, fused=True)
    warm_up = max(0.06 * steps, 1)
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / warm_up, (steps - step) / max(steps - warm_up, 1))
    )
    parts = {"network": network, "optimizer": optimizer, "rates": rates}
    if checkpoint.exists():
        saved = torch.load(checkpoint, map_location="cpu")
        for name, part in parts.items():
            part.load_state_dict(saved[name])
        torch.set_rng_state(saved["random"])

    network.train()
    first, saved_at, recent = rates.last_epoch, time.monotonic(), None
    progress = tqdm(range(first, steps), checkpoint.stem, total=steps, initial=first, smoothing=0.02, mininterval=2)
    for step in progress:
        loss = step_loss(step)
        loss.backward()
        nn.utils.clip_grad_norm_(network.parameters(), 2.0)
        optimizer.step()
        optimizer.zero_grad()
        rates.step()
        recent = loss.item() if recent is None else 0.99 * recent + 0.01 * loss.item()
        progress.set_postfix(loss=f"{recent:.3f}", refresh=False)
        if step == steps - 1 or time.monotonic() - saved_at > CHECKPOINT_SECONDS:
            partial = checkpoint.with_suffix(".partial")
            torch.save(
                {name: part.state_dict() for name, part in parts.items()} | {"random": torch.get_rng_state()}, partial
            )
            partial.replace(checkpoint)
            saved_at = time.monotonic()
    network.eval()
