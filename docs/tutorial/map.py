# /// script
# requires-python = ">=3.11,<3.14"
# dependencies = ["adjusttext>=1.3,<2", "basemap>=2,<3"]
# ///
"""Draw the places of an export on a world map: `uv run map.py places.geojson map.png`."""

import json
import sys
from pathlib import Path

import matplotlib.pyplot as plt
from adjustText import adjust_text
from mpl_toolkits.basemap import Basemap

LABELLED = 2  # mentions

source, picture = sys.argv[1:]
places = json.loads(Path(source).read_bytes())["features"]
figure, axes = plt.subplots(figsize=(12, 5))
world = Basemap(llcrnrlat=-48, urcrnrlat=76, llcrnrlon=-160, urcrnrlon=170, ax=axes)
world.fillcontinents("#e6e3dc")
axes.set_axis_off()

labels = []
for place in places:
    x, y = place["geometry"]["coordinates"]
    name, mentions = place["properties"]["label"], place["properties"]["mentions"]
    axes.scatter(x, y, s=40 * mentions, color="#1f9470", alpha=0.7, edgecolor="white", zorder=2)
    if mentions >= LABELLED:
        labels.append(axes.text(x, y, f"{name} {mentions}"))
adjust_text(labels, expand=(1.4, 2), arrowprops={"arrowstyle": "-", "color": "grey", "lw": 0.6})
figure.savefig(picture, dpi=110, bbox_inches="tight")
