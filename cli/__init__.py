"""The `singularity-arcade` command."""
