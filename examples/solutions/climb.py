"""Coordinate descent: turn one knob at a time, and keep whatever is faster."""


def search(knobs, measure, budget):
    known = {}

    def cost(setting):
        key = tuple(setting.values())
        if key not in known and len(known) < budget:
            known[key] = measure(**setting)
        return known.get(key, float("inf"))

    best, before = {name: values[0] for name, values in knobs.items()}, None
    while best != before:
        before = best
        for name, values in knobs.items():
            best = min([best, *(best | {name: each} for each in values)], key=cost)
    return best
