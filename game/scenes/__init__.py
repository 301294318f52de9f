"""The screens. Input becomes commands here."""
