"""How often the generator meets a hard request, over many seeds."""

import setupgen

ALL = {"pieces": "all"}
REQUESTS = [
    ("22 barns, clover-fields", "clover-fields", ALL | {"scenery": "barns-22.yaml"}),
    ("20 barns, vault-rental", "vault-rental", ALL | {"scenery": "barns-20.yaml"}),
    ("21 mixed pieces, vault-rental", "vault-rental", ALL | {"scenery": "mixed.yaml"}),
    ("22 nested ruins", "scenery-only.yaml", ALL | {"scenery": "ruins-22.yaml"}),
    ("balanced, vault-rental", "vault-rental", {"balance": True}),
    ("balanced, blitz-fire", "blitz-fire", {"balance": True}),
    ("balanced, blitz-oracles", "blitz-oracles", {"balance": True}),
]
SEEDS = range(1, 101)


def met(scenario, seed, options):
    try:
        layout = setupgen.generate(scenario, seed=seed, **options)
    except setupgen.NoLayoutFound:
        return False
    return not options.get("balance") or setupgen.analyse(layout)["imbalance"] <= 0.05


def report():
    print("| Request | Seeds that met it |\n|---|---|")
    for name, scenario, options in REQUESTS:
        print(f"| {name} | {sum(met(scenario, seed, options) for seed in SEEDS)}/{len(SEEDS)} |")
    print()
