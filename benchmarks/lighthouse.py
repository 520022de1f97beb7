"""Lighthouse's mobile scores for the content pages of a running site.

    python -m benchmarks.lighthouse http://127.0.0.1:8000 [PATH ...]

With no paths it measures all those in the sitemap. It needs Node.js 20 and Chromium, and exits
with 1 if a page misses a target. Performance falls on a busy machine, which shows as a low CPU
index: Lighthouse slows the processor fourfold on top of whatever it finds.
"""

import argparse
import json
import os
import subprocess
import sys
from typing import Any
from urllib.parse import urlsplit
from urllib.request import urlopen
from xml.etree import ElementTree

from tests.chromium import installed_chromium

LIGHTHOUSE = "lighthouse@12.2.3"
TARGETS = {"performance": 95, "accessibility": 100, "best-practices": 100, "seo": 100}


def sitemap_paths(site: str) -> list[str]:
    with urlopen(f"{site}/sitemap.xml") as response:
        sitemap = ElementTree.parse(response)
    return [urlsplit(loc.text or "").path for loc in sitemap.findall(".//{*}loc")]


def audit(url: str) -> Any:
    flags = ["--headless", "--disable-background-networking", "--disable-component-update"]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium will not start as root without it
    chromium = installed_chromium()
    command = ["npx", "--yes", LIGHTHOUSE, url, "--quiet", "--output=json"]
    command += ["--no-enable-error-reporting", f"--chrome-flags={' '.join(flags)}"]
    environment = os.environ | ({"CHROME_PATH": chromium} if chromium else {})
    return json.loads(subprocess.check_output(command, env=environment))


def failed_audits(report: Any, category: str) -> list[str]:
    weighed = [each["id"] for each in report["categories"][category]["auditRefs"] if each["weight"]]
    return [name for name in weighed if (report["audits"][name]["score"] or 0) < 0.9]


def main() -> int:
    parser = argparse.ArgumentParser(description="Lighthouse's mobile scores for a running site.")
    parser.add_argument("site", help="such as http://127.0.0.1:8000")
    parser.add_argument("paths", nargs="*")
    options = parser.parse_args()
    site = options.site.rstrip("/")

    missed = False
    print(f"{'page':28}", *TARGETS, " KB", "CPU index", sep="  ")
    for path in options.paths or sitemap_paths(site):
        report = audit(site + path)
        scores = {name: round(100 * (report["categories"][name]["score"] or 0)) for name in TARGETS}
        short = [name for name, target in TARGETS.items() if scores[name] < target]
        missed = missed or bool(short)
        columns = [f"{score:>{len(name)}}" for name, score in scores.items()]
        weight = round(report["audits"]["total-byte-weight"]["numericValue"] / 1000)
        cpu = report["environment"]["benchmarkIndex"]
        causes = [cause for name in short for cause in failed_audits(report, name)]
        print(f"{path:28}", *columns, f"{weight:3}", f"{cpu:9.0f}", *causes, sep="  ", flush=True)
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
