from pathlib import Path
from shutil import copy, copytree


def install(site, **entry_points):
    """Leaves in `site` what pip would for a user's package: the module `tally`, and these entry points."""
    record = site / "tally-1.0.dist-info"
    record.mkdir(parents=True)
    copy(Path(__file__).with_name("tally.py"), site)
    copytree(Path(__file__).with_name("levels"), site / "levels")
    (record / "METADATA").write_text("Metadata-Version: 2.1\nName: tally\nVersion: 1.0\n")
    lines = [f"{name} = {value}" for name, value in entry_points.items()]
    (record / "entry_points.txt").write_text("\n".join(["[funfair.games]", *lines]))
    return site
