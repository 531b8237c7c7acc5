"""Slow, obvious twins of the MSX search."""

from itertools import combinations

import torch


def plain_beam_search(objects, kept_share, beam):
    """Scores one set at a time, and remembers scores only within a level. Sets are frozensets of indices."""

    def order(pair):
        subset, share = pair
        return -share, sum(1 << index for index in subset)

    def prune(subset, share):
        for index in sorted(subset):
            if (smaller := kept_share(subset - {index})) >= beam.threshold:
                return prune(subset - {index}, smaller)
        return subset, share

    found = {}
    level = {frozenset()}
    while level and len(found) != beam.max_explanations:
        scored = sorted(((subset, kept_share(subset)) for subset in level), key=order)
        for subset, share in scored:
            is_new = not any(other <= subset for other in found)
            if share >= beam.threshold and is_new and len(found) != beam.max_explanations:
                minimal, share = prune(subset, share)
                found = {other: kept for other, kept in found.items() if not minimal <= other} | {minimal: share}
        if len(scored[0][0]) == beam.max_size:
            break
        kept = [subset for subset, _ in scored if not any(other <= subset for other in found)][: beam.width]
        grown = {subset | {index} for subset in kept for index in range(objects) if index not in subset}
        level = {subset for subset in grown if not any(other <= subset for other in found)}
    return [subset for subset, _ in sorted(found.items(), key=lambda pair: (len(pair[0]), order(pair)))]


def exhaustive_search(objects, kept_share, threshold):
    """Every sufficient set that holds no smaller sufficient set."""
    subsets = (frozenset(chosen) for size in range(objects + 1) for chosen in combinations(range(objects), size))
    sufficient = [subset for subset in subsets if kept_share(subset) >= threshold]
    return {subset for subset in sufficient if not any(other < subset for other in sufficient)}


@torch.inference_mode()
def plain_explanations(canvas, logits, beam):
    """An image's explanations by name, and the forward passes spent, Fidelity+ included."""
    pixels, hidden = (image.permute(2, 0, 1).contiguous() for image in (canvas.pixels_HWC, canvas.hidden_HWC))
    regions = frozenset(range(len(canvas.objects) + 1))
    passes = 0

    def probabilities(subset):
        nonlocal passes
        passes += 1
        shown = torch.isin(canvas.regions_HW, torch.tensor(sorted(subset), dtype=torch.long))
        return logits(torch.where(shown, pixels, hidden)[None])[0].double().softmax(0)

    confidence, predicted = probabilities(regions).max(0)
    found = plain_beam_search(
        len(canvas.objects), lambda subset: float(probabilities(subset)[predicted] / confidence), beam
    )
    for subset in found:
        probabilities(regions - subset)
    return [[canvas.objects[index] for index in sorted(subset)] for subset in found], passes
