"""The Singularity cabinet: four games on one engine."""
