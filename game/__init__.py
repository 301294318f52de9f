"""The Singularity cabinet: three games on one engine."""
