"""Reads probe.js, which listens to a page."""

from pathlib import Path

PROBE = Path(__file__).with_suffix(".js").read_text()
AUDIBLE = "probe.contexts[0]?.state === 'running' && probe.level() > 0.005"
RESTING = "probe.contexts[0].state === 'suspended'"


def play_for(page, seconds):
    """By the audio clock, which stands still unless sound is running."""
    until = page.evaluate("probe.contexts[0].currentTime") + seconds
    page.wait_for_function(f"probe.contexts[0].currentTime > {until}")
